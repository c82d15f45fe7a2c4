# Model-labelled. The format is described in README.md.
classes:
  Structure: structure | entry | deposition = 7KQ2 | 1XB9 | 6TRM | 4HZA | 8DW5
  Protein: protein | macromolecule | polypeptide = lysozyme C | KRAS | heat shock protein 90 | Notch | ferritin | insulin
  Enzyme: Protein > enzyme | catalytic protein
  MembraneProtein: Protein > membrane protein | transmembrane protein
  Chain: chain | polymer instance | subunit
  Organism: organism | species | source organism = Homo sapiens | E. coli | mouse | Thermus aquaticus | yeast
  Ligand: ligand | small molecule | compound = ATP | heme | zinc | imatinib | GDP | insulin
  Lab: lab | research group | laboratory = Okada Lab | Weiss group | SGC Toronto | Beacon | Institut Marceau
relations:
  method: Structure > text; experimental method | method | exptl technique = X-ray | cryo-EM | NMR
  resolution: Structure > number; resolution | resolution angstrom | d min
  rFree: Structure > number; r free | free r factor | rfree
  atoms: Structure > number; atom count | number of atoms | n atoms
  deposited: Structure > date; deposition date | deposited on | dep date
  released: Structure > date; release date | released on | rel date
  obsolete: Structure > text; obsolete | is obsolete | withdrawn = true | false
  lab: Structure > Lab; depositor | solved by | ~deposited
  ligand: Structure > Ligand; ligand | bound ligand | het group | ~bound in
  supersedes: Structure > Structure; supersedes | replaces | ~superseded by
  entry: Chain > Structure; entry | in structure | ~chains
  protein: Chain > Protein; protein | molecule | instance of | ~modelled as
  modelled: Chain > number; modelled residues | observed residues | res count
  bFactor: Chain > number; mean b factor | temperature factor | b iso
  organism: Protein > Organism; source organism | species | found in | ~proteins
  length: Protein > number; sequence length | amino acids | seq len
  mass: Protein > number; mass | molecular mass | kda
  fold: Protein > text; fold | fold class | architecture = TIM barrel | Rossmann | beta sandwich | helical bundle
  partner: Protein > Protein; interacts with | binding partner | ~interactor of
  kingdom: Organism > text; domain | superkingdom | lineage = Bacteria | Eukaryota | Archaea
  weight: Ligand > number; formula weight | molecular weight | mw
  charge: Ligand > number; formal charge | net charge | chg
  drug: Ligand > text; approved drug | is drug = true | false
  country: Lab > text; country | based in = Japan | Germany | Canada | France
questions:
  - '"6TRM" show(+resolution, +atoms) = What''s the resolution and atom count of 6TRM? | 6trm d min, n atoms'
  - '"insulin" +partner count = How many proteins does insulin interact with? | number of binding partners of insulin'
  - 'Structure or(lt(+rFree, 0.2), with(+lab +country "Japan")) = Entries with R-free under 0.2 or solved by a Japanese lab | which structures either come from a group in Japan or have rfree below 0.2'
  - '"imatinib" -ligand = Which structures have imatinib bound? | imatinib complexes'
  - "Chain lacks(+protein) +entry = Which entries have a chain that isn't mapped to a protein? | structures containing subunits with no molecule assigned"
  - '"ATP" show(+charge, +weight) = Give me the charge and molecular weight of ATP. | atp formal charge and mw'
  - '"heme" -ligand gt(+deposited, 2015) = heme-bound structures deposited after 2015 | What has been submitted later than 2015 with heme in it?'
  - 'Structure with(+obsolete "true") +method show(it, count(back)) = Count the obsolete entries by experimental method. | for withdrawn structures, how many per technique'
  - '"Weiss group" -lab +method top(count(back)) = Which technique does the Weiss group use most? | most frequent method in weiss group depositions'
  - '"6TRM" +ligand -ligand others count = How many other structures share a ligand with 6TRM? | count the other entries that bind any compound found in 6trm'
  - 'Structure none = Which structures were crystallised at low pH? | most cited entry'
  - '"1XB9" -supersedes = What replaced 1XB9? | 1xb9 is out of date, which entry supersedes it'
  - '"Okada Lab" -lab ge(+atoms, 20000) = Okada Lab structures with at least 20,000 atoms | Which entries of 20000 atoms or more did the okada lab solve?'
  - '"heat shock protein 90" -protein +entry bottom(+resolution) = What''s the sharpest structure of heat shock protein 90? | heat shock protein 90 entry with the smallest resolution value'
  - 'Structure lacks(+resolution) = Which entries have no resolution reported? | structures missing d min'
  - 'Structure le(+rFree, 0.18) show(it, +atoms, +deposited) = List structures with R-free at most 0.18, with atom count and deposition date. | entries where rfree <= 0.18, plus how many atoms and when submitted'
  - '"7KQ2" +supersedes ask("8DW5") = Does 7KQ2 supersede 8DW5? | is 7kq2 the replacement for 8dw5'
  - 'Chain lt(+modelled, 50) +entry = Which structures have a chain with fewer than 50 residues modelled? | entries with a subunit under 50 observed residues'
  - 'Protein not("Notch") top(+length) = Other than Notch, which protein is longest? | most amino acids, excluding notch'
  - 'Protein gt(count(+partner), 5) show(it, +length, +mass) = Show proteins with more than five partners, with length and mass. | macromolecules that interact with over 5 others, their seq len and kDa'
  - 'Ligand with(+drug "true") = Which ligands are approved drugs? | list compounds that are licensed medicines'
  - '"1XB9" show(+deposited, +released) = When was 1XB9 deposited and when was it released? | 1xb9 dep date and rel date'
  - 'Protein lacks(+mass) count = How many proteins have no mass recorded? | count polypeptides with kda missing'
  - 'Lab = List all the labs. | what research groups are there'
  - '"KRAS":Protein none = Which diseases is KRAS linked to? | kras isoelectric point'
  - '"mouse" -organism is(Enzyme) = mouse enzymes | Which catalytic proteins come from the mouse?'
  - '"8DW5" +lab +country = In which country was 8DW5 solved? | where is the group behind 8dw5 based'
  - 'Structure gt(count(+ligand), "1XB9") count = How many structures have more ligands than 1XB9? | number of entries binding more compounds than 1xb9 does'
  - 'Ligand sortdown(+weight) = Sort the ligands from heaviest to lightest. | small molecules by mw descending'
  - 'Organism top(count(-organism)) = Which species has the most proteins? | best represented organism by protein count'
  - '"lysozyme C" -protein show(avg(+bFactor)) = What''s the average B factor across lysozyme C chains? | mean temperature factor for lysozyme c'
  - '"ferritin" show(+organism, +mass) = What species is ferritin from, and how heavy is it? | ferritin source organism and mass'
  - 'Chain with(+protein "heat shock protein 90") count = How many chains of heat shock protein 90 are there? | subunit count for heat shock protein 90 over all entries'
  - 'Lab sortdown(count(-lab)) = Rank labs by number of depositions, highest first. | research groups from most to fewest structures solved'
  - '"7KQ2" +ligand count = How many ligands are in 7KQ2? | number of small molecules bound in 7kq2'
  - 'Ligand lt(+charge, 0) show(it, +charge) = Which ligands have a charge below 0, and what is it? | compounds with net charge under zero, with the charge'
  - 'Protein lt(+mass, 15) = proteins lighter than 15 kDa | Which polypeptides have a mass under 15?'
  - '"zinc" -ligand +ligand others = What other ligands turn up in structures with zinc? | compounds co-bound with zinc'
  - '"8DW5" -entry count = How many chains does 8DW5 have? | 8dw5 subunit count'
  - 'Protein with(+fold "TIM barrel") without(+organism "E. coli") = TIM barrel proteins not from E. coli | Which proteins fold as a tim barrel, ignoring the e. coli ones?'
  - '"zinc" -ligand +lab = Who has solved structures containing zinc? | labs with zinc-bound entries'
  - '"Weiss group" -lab without(+method "X-ray") count = How many of the Weiss group''s structures aren''t X-ray? | count weiss group entries done by something other than crystallography'
  - 'Chain between(+bFactor, 20, 40) count = How many chains have a mean B factor between 20 and 40? | count subunits, b iso 20 to 40'
  - 'Protein lacks(-protein) = Which proteins have no structure yet? | macromolecules never modelled in any chain'
  - '"insulin" -ligand with(+method "cryo-EM") = cryo-EM entries with insulin as a ligand | Which electron microscopy structures have insulin as the bound compound?'
  - '"insulin" +length = How many amino acids does insulin have? | insulin seq len'
  - '"Thermus aquaticus" -organism count = How many Thermus aquaticus proteins do we have? | protein count for thermus aquaticus'
  - '"ferritin" +partner ask("insulin") = Does ferritin interact with insulin? | is insulin a binding partner of ferritin'
  - '"KRAS" -protein +entry = What structures are there of KRAS? | I''m docking against kras, which entries can I use'
  - '"4HZA" -entry +protein = What protein is 4HZA a structure of? | macromolecules in 4hza'
  - '"6TRM" -entry +protein +organism = Which species is 6TRM from? | source organism for the proteins in 6trm'
  - '"imatinib" -ligand -entry +protein = Which proteins have been solved together with imatinib? | imatinib targets seen in structures'
  - '"Notch" -protein +entry +lab = Who has worked out the structure of Notch? | groups that deposited notch entries'
  - '"KRAS" -protein +entry +ligand = What has KRAS been seen bound to in its structures? | ligands in kras entries'
  - '"SGC Toronto" -lab -entry +protein = Which proteins has SGC Toronto solved? | polypeptides in sgc toronto''s depositions'
  - 'Structure with(+method "cryo-EM") lt(+resolution, 3) count = How many cryo-EM structures are better than 3 angstroms? | count cryo-em entries with resolution under 3'
  - "Structure +method show(it, avg(back +resolution)) = average resolution by method | For each experimental technique, what's the mean resolution?"
  - 'Structure top(diff(+released, +deposited)) = Which entry waited longest between deposition and release? | structure with the biggest gap from dep date to rel date'
  - 'Structure top(+released, 5) = What are the five most recently released structures? | 5 newest entries by release date'
  - 'Structure with(+ligand "ATP") with(+ligand "zinc") = Which structures contain both ATP and zinc? | entries with zinc as well as atp bound'
  - 'Structure lacks(+ligand) with(+method "NMR") = NMR structures with nothing bound | Which ligand-free entries were solved by nmr?'
  - 'Protein is(MembraneProtein) with(+organism "Homo sapiens") count = How many human membrane proteins are there? | number of transmembrane proteins from homo sapiens'
  - '"lysozyme C" ask(Enzyme) = Is lysozyme C an enzyme? | lysozyme c, is that a catalytic protein'
  - 'Protein isnt(Enzyme) with(+organism +kingdom "Bacteria") = Which bacterial proteins are not enzymes? | non-enzyme polypeptides from organisms in Bacteria'
  - '"heme"|"GDP":Ligand top(+weight) = Which is heavier, heme or GDP? | gdp vs heme, larger formula weight'
  - 'Protein gt(+length, "ferritin") = Which proteins are longer than ferritin? | anything with more amino acids than ferritin'
  - 'Structure eq(+released, 2021-03) count = How many entries came out in March 2021? | number of structures released 2021-03'
  - 'Protein top(count(-protein +entry), 3) = Which three proteins appear in the most structures? | top 3 macromolecules by number of entries'
  - "Chain lt(+modelled, +protein +length) count = How many chains have fewer modelled residues than their protein's sequence length? | count subunits where observed residues fall short of the full sequence"
  - '"7KQ2" describe = What do we know about 7KQ2? | 7kq2 summary'
  - '"Beacon" connect("GDP":Ligand) = How is Beacon connected to GDP? | relationship between beacon and gdp'
  - '"4HZA" with(+obsolete "true") ask = Is 4HZA obsolete? | has 4hza been withdrawn'
  - 'Lab show(it, min(-lab +deposited)) = When did each lab make its first deposition? | earliest dep date per research group'
  - "Protein +fold top(count(back)) = What's the most common fold? | architecture shared by the most proteins"
  - '"6TRM":Structure none = What space group is 6TRM in? | which beamline was used for 6trm'
  - 'Ligand none = Which ligand is the most soluble? | most toxic compounds'
  - '"Institut Marceau":Lab none = Who funds Institut Marceau? | how many postdocs work at institut marceau'
  - '"Notch" -protein +entry none = Which Notch structure should I use for my simulation? | unit cell dimensions of the notch entries'
