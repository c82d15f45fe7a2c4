# Model-labelled. The format is described in README.md.
classes:
  Chemical: chemical | substance | reagent | compound = Acetone | Sodium Azide | THF | Nitric Acid | Toluene | Buffer B
  Solvent: Chemical > solvent | organic solvent
  Acid: Chemical > acid | acidic reagent
  Container: container | bottle | stock item
  Store: storage location | cabinet | store = Flammables Cabinet 2 | Cold Room | FR-80 | Shelf C4 | Vault
  Lab: lab | laboratory | research group = Synthesis Lab | B2.14 | Analytical Core | Polymer Group | Merton
  Supplier: supplier | vendor = Altrich | Fenwick Scientific | ChemDirect | VWL | Merton
  Person: person | staff member | chemist = Dana Weiss | Ravi Menon | Chloe Park | Tomas Ek
relations:
  cas: Chemical > text; cas number | cas rn | cas = 67-64-1 | 108-88-3 | 7697-37-2 | 109-99-9
  hazard: Chemical > text; hazard class | ghs class | hazard = flammable | toxic | corrosive | oxidiser
  controlled: Chemical > text; controlled substance | regulated = true | false
  form: Chemical > text; physical state | form = liquid | solid | gas
  boiling: Chemical > number; boiling point | bp
  melting: Chemical > number; melting point | mp
  flash: Chemical > number; flash point | fp
  molar: Chemical > number; molar mass | molecular weight | mw
  incompatible: Chemical > Chemical; incompatible with | keep apart from | ~clashes with
  content: Container > Chemical; contains | substance | chem | ~stocked as
  store: Container > Store; stored in | location | loc | ~holds
  supplier: Container > Supplier; supplier | bought from | ~supplied
  custodian: Container > Person; custodian | signed out to | ~responsible for
  left: Container > number; amount remaining | qty left | current amount
  size: Container > number; pack size | nominal size
  purity: Container > number; purity | assay
  price: Container > number; price paid | cost
  received: Container > date; received | delivery date | rcvd
  expires: Container > date; expiry date | use by | exp
  opened: Container > text; opened | seal broken = true | false
  lab: Store > Lab; lab | located in | ~storage
  temperature: Store > number; temperature | set point | temp c
  capacity: Store > number; capacity | max litres
  head: Lab > Person; lab manager | headed by | ~manages
  lead: Supplier > number; lead time | delivery days
questions:
  - '"Ravi Menon" -custodian +content = What chemicals does Ravi Menon have? | substances signed out to ravi menon'
  - '"Analytical Core" +head -head others = Which other labs does the head of the Analytical Core run? | labs sharing a manager with analytical core'
  - 'Store with(+lab "Polymer Group") = What storage does the Polymer Group have? | polymer group cabinets'
  - 'Chemical lt(+flash, 23) without(+hazard "flammable") count = How many chemicals flash below 23 but aren''t classed as flammable? | count substances with fp under 23 whose hazard class is not flammable'
  - '"FR-80":Store show(+temperature, +capacity) = How cold is FR-80 and how much does it hold? | fr-80 set point and capacity'
  - '"Vault" +lab +head = Who''s in charge of the lab the Vault is in? | lab manager responsible for vault'
  - '"Nitric Acid" +incompatible = What must I keep away from Nitric Acid? | nitric acid incompatibilities'
  - '"VWL" +lead = How long does VWL take to deliver? | vwl lead time'
  - '"Synthesis Lab":Lab none = When was the Synthesis Lab last inspected? | number of fume hoods in synthesis lab'
  - 'Container lacks(+expires) +content = Which chemicals have a bottle with no expiry date? | substances in containers where use by is blank'
  - '"ChemDirect" -supplier with(+opened "false") gt(+purity, 99.5) +content = What do we have from ChemDirect that''s still sealed and purer than 99.5? | chemicals in unopened chemdirect bottles with assay above 99.5'
  - '"Altrich":Supplier show(diff(+lead, "ChemDirect")) = How many days slower is Altrich than ChemDirect? | altrich lead time minus chemdirect''s'
  - '"Merton" +head = Who runs the Merton lab? | merton lab manager'
  - '"Merton" -supplier +content = What have we bought from Merton? | reagents supplied by merton'
  - 'Chemical with(+controlled "true") with(+form "gas") ask = Is any of our controlled substances a gas? | do we list a regulated chemical in gas form'
  - 'Container +supplier show(it, sum(back +price)) = spend per supplier | How much have we paid each vendor in total?'
  - "Container lt(ratio(+left, +size), 0.1) +content = Which chemicals have a bottle where what's left over the pack size is below 0.1? | substances in containers less than 0.1 full"
  - "Store show(min(+temperature), avg(+capacity)) = lowest temperature and average capacity of our storage | Across all cabinets, what's the coldest set point and the mean max litres?"
  - '"VWL" -supplier lacks(+store) lacks(+custodian) count = How many VWL bottles have neither a location nor a custodian? | count containers from vwl that aren''t stored anywhere or signed out to anyone'
  - 'Person between(count(-custodian), 5, 10) = Who is responsible for between five and ten containers? | staff with 5 to 10 bottles signed out'
  - "Supplier gt(count(-supplier), avg) = suppliers we've had more containers from than average | Which vendors are above the mean in bottles supplied?"
  - '"Buffer B" -content count = How many bottles of Buffer B are there? | buffer b container count'
  - "Lab lacks(-lab) = labs with no storage of their own | Which research groups don't have a cabinet?"
  - 'Supplier gt(count(-supplier), 1) count = How many vendors have supplied more than one container? | number of suppliers with multiple bottles in stock'
  - '"Cold Room":Store none = Who has a key to the Cold Room? | humidity in the cold room'
  - '"B2.14" +head -custodian count = How many containers are signed out to the manager of B2.14? | bottle count for whoever heads b2.14'
  - '"Cold Room" -store +content = What''s kept in the Cold Room? | cold room chemicals'
  - '"Synthesis Lab" -lab ask("FR-80") = Is FR-80 in the Synthesis Lab? | does synthesis lab house fr-80'
  - '"Toluene" +incompatible bottom(+flash, 3) = Of the things Toluene is incompatible with, which three have the lowest flash points? | 3 lowest fp among toluene''s incompatibles'
  - 'Person lacks(-custodian) = Who has nothing signed out? | staff not responsible for any container'
  - 'Container with(+store "Shelf C4") show(+content, +size, +left) = Shelf C4 inventory with substance, pack size and amount left | What''s on shelf c4, how big is each bottle and how much remains in it?'
  - '"THF" +molar = What''s the molecular weight of THF? | thf mw'
  - '"VWL" -supplier +store bottom(+temperature) = What''s the coldest place we keep anything from VWL? | lowest-temperature store holding vwl containers'
  - '"Tomas Ek" -custodian with(+supplier "VWL") +content = Which VWL chemicals has Tomas Ek got? | substances from vwl in tomas ek''s custody'
  - 'Supplier top(avg(-supplier +purity)) = Whose products are purest on average? | vendor with the highest mean assay'
  - '"Nitric Acid" +incompatible -content with(+opened "true") +store = Where are there open bottles of things incompatible with Nitric Acid? | locations of unsealed containers of nitric acid''s incompatibles'
  - '"Polymer Group" -lab top(+capacity) +temperature = What temperature is the Polymer Group''s biggest store kept at? | set point of the largest capacity cabinet in polymer group'
  - 'Container with(+custodian "Dana Weiss") top(+left) show(+content, +received) = What''s in Dana Weiss''s container with the most left, and when did it arrive? | substance and delivery date for the bottle with greatest amount remaining signed out to dana weiss'
  - 'Lab +head show(it, count(back)) = number of labs per manager | How many laboratories does each head run?'
  - '"Acetone" -content with(+store "Cold Room") count = How many Acetone bottles are in the Cold Room? | count of acetone containers, cold room'
  - 'Lab count = How many labs are there? | laboratory count'
  - 'Store le(+capacity, 50) top(count(-store)) = Among stores holding 50 litres or less, which has the most containers? | most crowded cabinet by bottle count with capacity at most 50'
  - 'Supplier le(+lead, "ChemDirect") = Who delivers at least as fast as ChemDirect? | vendors with lead time no longer than chemdirect''s'
  - '"Acetone" -content +store = Where can I find Acetone? | acetone storage locations'
  - '"Sodium Azide" -content +custodian = Who''s got the Sodium Azide? | people holding sodium azide'
  - '"Toluene" -content +supplier = Where do we get Toluene from? | toluene vendors'
  - '"Analytical Core" -lab -store +content = What chemicals does the Analytical Core have in stock? | substances stored in analytical core'
  - '"THF" -content +store +lab = I need to borrow some THF, which labs have it? | groups stocking thf'
  - '"Flammables Cabinet 2" -store +content +hazard = What kinds of danger are there in Flammables Cabinet 2? | ghs classes present in flammables cabinet 2'
  - '"67-64-1" -cas = Which chemical is 67-64-1? | look up cas 67-64-1'
  - '"108-88-3" -cas -content show(sum(+left)) = How much of CAS 108-88-3 do we have left? | total remaining amount for 108-88-3'
  - '"Acetone" -content show(sum(+left)) = How much Acetone have we got? | total acetone remaining over all bottles'
  - 'Container lt(+expires, 2025-06) show(+content, +store, +expires) = containers expiring before June 2025, with chemical, location and date | What goes out of date earlier than June 2025, where is it, and when exactly?'
  - 'Chemical lacks(-content) = What are we completely out of? | reagents with no containers'
  - 'Solvent bottom(+boiling) = Which solvent boils first? | solvent with the lowest bp'
  - 'Chemical gt(+melting, 100) with(+hazard "toxic") = poisonous substances that melt above 100 | Which toxic chemicals have an mp over 100?'
  - '"Acetone"|"Toluene":Chemical top(+boiling) = Which boils at a higher temperature, Acetone or Toluene? | higher bp of toluene and acetone'
  - 'Solvent gt(+flash, "THF") = solvents with a higher flash point than THF | Which solvents flash at a warmer temperature than thf does?'
  - 'Chemical top(diff(+boiling, +melting)) = Which chemical has the widest range between melting and boiling? | substance with largest bp minus mp'
  - '"Buffer B":Chemical ask(Acid) = Is Buffer B an acid? | buffer b, acidic reagent or not'
  - '"Sodium Azide":Chemical describe = Give me everything on Sodium Azide | sodium azide data'
  - '"Chloe Park":Person connect("Toluene":Chemical) = What''s Chloe Park''s connection to Toluene? | how are chloe park and toluene linked'
  - 'Store with(-store +content +hazard "flammable") with(-store +content +hazard "oxidiser") = Which cabinets hold both a flammable and an oxidiser? | stores where oxidisers sit together with flammables'
  - 'Container with(+content +controlled "true") without(+store "Vault") show(+content, +store) = controlled substances not kept in the Vault, with where they are | For regulated containers outside the vault, show the chemical and the location.'
  - 'Chemical +hazard show(it, count(back)) = number of chemicals in each hazard class | Break down the substances by GHS class, with counts.'
  - 'Container +content top(count(back)) = What do we have the most bottles of? | chemical with the highest container count'
  - 'Container eq(+received, 2024) show(count(it), sum(+price)) = How many containers came in during 2024 and what did they cost in all? | 2024 deliveries, bottle count and total price paid'
  - "Container bottom(+received) +content = What's in our oldest bottle? | chemical in the container delivered longest ago"
  - '"Nitric Acid" -content bottom(ratio(+price, +size)) +supplier = Who sold us Nitric Acid at the lowest price per unit of pack size? | nitric acid vendor with the best cost to size ratio'
  - 'Chemical starts(+cas, "109") = chemicals whose CAS number starts with 109 | Which substances have a cas rn beginning "109"?'
  - 'Chemical or(with(+hazard "corrosive"), lt(+boiling, 40)) isnt(Acid) = non-acids that are corrosive or boil below 40 | Leaving out acids, which chemicals either have a bp under 40 or are corrosive?'
  - 'Chemical with(-content +supplier "Altrich"|"Fenwick Scientific") with(+form "solid") = solids we''ve had from Altrich or Fenwick Scientific | Which solid reagents came from fenwick scientific or altrich?'
  - 'Solvent not("Acetone") sort(+molar) = solvents other than Acetone by molar mass, lightest first | Excluding acetone, order the solvents by increasing molecular weight.'
  - 'Store lt(+temperature, -20) = Which stores are colder than -20? | storage with a set point below -20'
  - '"Toluene":Chemical none = What''s the density of Toluene? | how do i dispose of toluene'
  - '"Dana Weiss":Person none = Has Dana Weiss done her safety training? | dana weiss extension number'
  - '"THF" -content none = lot numbers of our THF bottles | Are the thf containers glass or plastic?'
  - 'Chemical none = Which chemical smells worst? | substances ranked by LD50'
  - '"Fenwick Scientific":Supplier none = What''s the minimum order at Fenwick Scientific? | fenwick scientific address'
  - 'Store none = cabinets with ventilation | Which store was cleaned most recently?'
