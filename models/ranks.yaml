# Model-labelled wordings. The format is described in models/README.md.
taxonomy of animals:
  labels: rank | taxon rank | level
  ranks: phylum | class | order | family | genus
  names: Chordata | Arthropoda | Mammalia | Aves | Insecta | Carnivora | Lepidoptera | Felidae | Corvidae | Panthera | Corvus | Vulpes
taxonomy of plants:
  labels: taxonomic rank | has rank | botanical rank
  ranks: division | order | family | tribe | genus | species
  names: Bryophyta | Rosales | Fabales | Poales | Rosaceae | Poaceae | Triticeae | Maleae | Quercus | Salvia | Bellis perennis | Acer rubrum
taxonomy of viruses:
  labels: rank | taxon level | category
  ranks: realm | kingdom | order | family | subfamily | genus
  names: Riboviria | Duplodnaviria | Orthornavirae | Nidovirales | Picornavirales | Poxviridae | Coronaviridae | Potyviridae | Chordopoxvirinae | Enterovirus | Tobamovirus | Lyssavirus
soil classification:
  labels: category | taxonomic level | soil rank
  ranks: order | suborder | great group | subgroup | series
  names: Mollisols | Alfisols | Vertisols | Udolls | Aqualfs | Psamments | Hapludolls | Haploxeralfs | Typic Hapludolls | Aquic Argiudolls | Drummer | Cecil
languages:
  labels: level | languoid level | classification level
  ranks: family | branch | group | language | dialect
  names: Indo-European | Uralic | Austronesian | Germanic | Celtic | Finnic | West Germanic | Brittonic | Welsh | Estonian | Bavarian | Scouse
administrative areas:
  labels: administrative level | division type | tier
  ranks: country | region | province | municipality | ward
  names: Italy | Spain | Tuscany | Lombardy | Andalusia | Province of Siena | Province of Cádiz | Montalcino | Tarifa | Milan | Brera | Triana
postal geography:
  labels: postcode level | unit type | granularity
  ranks: area | district | sector | unit
  names: LS | EH | CF | LS6 | EH12 | CF10 | LS6 2 | EH12 5 | CF10 1 | LS6 2AB | EH12 5XQ | CF10 1ZD
industries:
  labels: classification level | hierarchy level | tier
  ranks: section | division | group | class
  names: Manufacturing | Construction | Mining and quarrying | Food products | Civil engineering | Textiles | Dairy products | Roads and railways | Utility projects | Ice cream making | Bridges and tunnels | Weaving
occupations:
  labels: group level | level | aggregation level
  ranks: major group | sub-major group | minor group | unit group
  names: Professionals | Managers | Craft workers | Health professionals | Teaching professionals | Building trades | Medical doctors | Building finishers | Dentists | Roofers | Glaziers | Pharmacists
customs tariff:
  labels: tariff level | code level | indent
  ranks: section | chapter | heading | subheading
  names: Vegetable products | Base metals | Textiles | Cereals | Iron and steel | Cotton | Rice | Maize | Cotton yarn | Husked rice | Broken rice | Seed maize
patent classification:
  labels: symbol level | hierarchy level | entry type
  ranks: section | class | subclass | main group | subgroup
  names: Human necessities | Physics | Electricity | A01 | G06 | H04 | A01B | G06F | H04L | G06F 16/00 | H04L 9/00 | H04L 9/32
library subjects:
  labels: class level | depth | notation level
  ranks: main class | division | section | subsection
  names: Science | Technology | Arts | Mathematics | Engineering | Music | Algebra | Geometry | Applied physics | Keyboard instruments | Number theory | Analytic geometry
diseases:
  labels: class kind | level | code type
  ranks: chapter | block | category | subcategory
  names: Respiratory diseases | Circulatory diseases | Neoplasms | Influenza and pneumonia | Ischaemic heart diseases | Hypertensive diseases | Asthma | Angina pectoris | Emphysema | Allergic asthma | Unstable angina | Panlobular emphysema
medicines:
  labels: ATC level | level | classification tier
  ranks: anatomical group | therapeutic group | pharmacological group | chemical group | substance
  names: Nervous system | Cardiovascular system | Analgesics | Diuretics | Opioids | High-ceiling diuretics | Anilides | Biguanides | paracetamol | metformin | furosemide | morphine
enzymes:
  labels: EC level | rank | nomenclature level
  ranks: class | subclass | sub-subclass | entry
  names: Hydrolases | Transferases | Oxidoreductases | Peptidases | Glycosylases | Acyltransferases | Serine endopeptidases | Glycosidases | trypsin | lysozyme | catalase | hexokinase
protein structures:
  labels: hierarchy level | node type | level
  ranks: class | fold | superfamily | family | domain
  names: All alpha | All beta | Alpha and beta | TIM barrel | Globin-like | Beta-trefoil | Immunoglobulin | Cytokine | Globins | Phycocyanins | Myoglobin | Leghaemoglobin
minerals:
  labels: classification rank | level | grouping
  ranks: class | subclass | group | species | variety
  names: Silicates | Oxides | Carbonates | Nesosilicates | Cyclosilicates | Garnet group | Spinel group | almandine | beryl | corundum | emerald | ruby
vegetation:
  labels: hierarchy level | vegetation rank | unit level
  ranks: formation | division | macrogroup | alliance | association
  names: Temperate forest | Salt marsh | Alpine tundra | Eastern broadleaf forest | Central grassland | Northern hardwood forest | Tallgrass prairie | White oak forest | Cordgrass marsh | Beech and maple woodland | Bluestem and dropseed prairie | Red spruce and fern forest
army units:
  labels: echelon | unit size | command level
  ranks: corps | division | brigade | battalion | company | platoon
  names: II Corps | Northern Corps | 3rd Division | Highland Division | 7th Brigade | 12th Armoured Brigade | 2nd Rifles | 41st Engineers | B Company | Support Company | 4 Platoon | Mortar Platoon
church territories:
  labels: jurisdiction type | level | ecclesiastical rank
  ranks: province | diocese | archdeaconry | deanery | parish
  names: Canterbury | York | Ely | Durham | Truro | Lindisfarne | Bodmin | Fenland Deanery | Upper Dale | St Mary by the Bridge | All Saints Eastwick | Holy Cross
retail merchandise:
  labels: merchandise level | hierarchy tier | node level
  ranks: department | category | subcategory | segment
  names: Grocery | Home | Clothing | Beverages | Cookware | Footwear | Juice | Frying pans | Boots | Chilled orange juice | Cast iron pans | Hiking boots
chart of accounts:
  labels: account level | level | roll-up level
  ranks: class | group | account | subaccount
  names: Assets | Liabilities | Expenses | Current assets | Long-term debt | Staff costs | Cash at bank | Trade receivables | Wages | Payroll account | Overtime pay | Export customers
legislation:
  labels: subdivision type | structural level | provision type
  ranks: title | part | chapter | section | paragraph
  names: Title 12 | Title IV | Part 2 | Part B | General Provisions | Enforcement | Chapter 7 | Section 14 | Section 203 | Definitions | Paragraph 3 | Paragraph 14b
archival description:
  labels: level of description | record level | level
  ranks: fonds | subfonds | series | file | item
  names: Harbour Board Records | Mill Company Archive | Engineer's Office | Secretary's Office | Minute Books | Letter Books | Wage Ledgers | Dredging 1921 | Strike Papers | North Pier Drawing | Telegram of 4 May | Site Photograph 12
work breakdown:
  labels: WBS level | element type | planning level
  ranks: programme | project | phase | work package | task
  names: Fleet Renewal | Digital Records | Depot Upgrade | Archive Migration | Design | Commissioning | WP-3.2 | Groundworks | WP-5.1 | Pour slab | Test backups | Order cable
river basins:
  labels: hydrologic unit level | unit type | order
  ranks: region | subregion | basin | watershed | subwatershed
  names: Great Lakes | Pacific Northwest | Missouri | Upper Snake | Platte | Willamette | South Platte | Clear Creek | Salmon Fork | Upper Bear Creek | Mill Brook | Lower Trout Run
cosmic structures:
  labels: structure level | scale | hierarchy rank
  ranks: supercluster | galaxy group | galaxy | planetary system | planet
  names: Laniakea | Shapley | Local Group | M81 Group | Milky Way | Andromeda | Triangulum | Solar System | TRAPPIST-1 | Mars | Neptune | TRAPPIST-1e
musical instruments:
  labels: classification level | rank | tier
  ranks: class | subclass | family | type
  names: Chordophones | Aerophones | Idiophones | Composite chordophones | Free aerophones | Struck idiophones | Lutes | Harps | Bells | mandolin | accordion | handbell
vehicle ranges:
  labels: range level | product level | tier
  ranks: make | model | generation | trim
  names: Corvane | Halden | Merrow | Corvane Swift | Halden Ranger | Merrow City | Swift Mk2 | Ranger Mk4 | City Series 3 | Swift Mk2 Sport | Ranger Mk4 Base | City Series 3 Luxe
school curriculum:
  labels: curriculum level | statement type | granularity
  ranks: subject | strand | topic | objective
  names: Mathematics | Science | English | Number | Living things | Writing | Fractions | Habitats | Punctuation | Add simple fractions | Describe a food chain | Use commas in lists
