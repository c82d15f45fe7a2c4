# Model-labelled. The format is described in README.md.
classes:
  Person: person | artist | painter = Joris van Aelten | Camille Rouvier | Il Moretto Rosso | Hanna Szabo | Pieter Maes the Younger | Aurora
  Engraver: Person > engraver | printmaker
  Painting: painting | artwork | canvas = Aurora | Woman with a Lute | Study No. 4 | The Drowned Orchard | Harvest
  Museum: museum | gallery = Galerie Vautrin | MKB | Stedman Collection | Palazzo Orsi
  City: city | place | town = Antwerp | Arles | Siena | Delft | Budapest
  Movement: art movement | school | style = Luminism | Northern Baroque | The Grey Circle | Fauvism
  Siblinghood: sibling relationship | sibling bond
  Training: apprenticeship | training | pupillage
  Ownership: ownership | provenance entry | holding
relations:
  born: Person > date; date of birth | b
  died: Person > date; date of death | d
  gender: Person > text; gender | sex = female | male
  cause: Person > text; cause of death | manner of death = plague | suicide | pneumonia | lead poisoning
  birthplace: Person > City; place of birth | native of | ~natives
  deathplace: Person > City; place of death | died at | ~deaths
  child: Person > Person; children | child | ~parents
  spouse: Person > Person; spouse | consort | ~married to
  movement: Person > Movement; associated movement | period or movement | ~associated artists
  sibling: Siblinghood > Person; sibling | member | ~sibling s
  bond: Siblinghood > text; kind | relationship type = full | half | twin
  pupil: Training > Person; apprentice | student | ~training
  master: Training > Person; master | teacher | ~apprenticeships given
  workshop: Training > City; location | workshop place | ~apprenticeships
  began: Training > date; start | from
  term: Training > number; years | term length
  artist: Painting > Person; artist | creator | ~artworks
  sitter: Painting > Person; depicts | subject | ~depicted in
  painted: Painting > date; date completed | inception
  medium: Painting > text; medium | material used = oil | tempera | watercolour | pastel
  height: Painting > number; height | h cm
  width: Painting > number; width | w cm
  provenance: Painting > Ownership; owners | provenance | ~artwork
  owner: Ownership > Museum; owner | collection | ~artworks owned
  acquired: Ownership > date; begin date | acquired
  price: Ownership > number; purchase price | amount paid
  city: Museum > City; location | city | ~museums
  visitors: Museum > number; annual visitors | attendance
  founder: Museum > Person; founded by | founder | ~organizations founded
  origin: Movement > City; place of origin | began in | ~movements
  population: City > number; population | inhabitants
questions:
  - '"Woman with a Lute" +artist = who did woman with a lute | whose brush is behind woman with a lute'
  - '"Camille Rouvier" +cause = what killed camille rouvier | how did camille rouvier go'
  - '"Hanna Szabo" -artist = what did hanna szabo paint | hanna szabo pictures'
  - '"Study No. 4" +sitter = who posed for study no. 4 | who''s that in study no. 4'
  - '"The Drowned Orchard" +medium = what is the drowned orchard done in | what sort of paint is the drowned orchard'
  - '"Joris van Aelten" +movement = what kind of art did joris van aelten do | which ism is joris van aelten'
  - '"Pieter Maes the Younger" -child = who were pieter maes the younger''s mum and dad | who raised pieter maes the younger'
  - '"Palazzo Orsi" +visitors = how busy does palazzo orsi get in a year | how many people go to palazzo orsi'
  - '"Harvest" +painted = how far back does harvest go | when was harvest made'
  - '"Il Moretto Rosso" +birthplace = where does il moretto rosso come from | il moretto rosso''s home town'
  - '"Camille Rouvier" -sibling +sibling others = who are camille rouvier''s brothers and sisters | Camille Rouvier''s siblings'
  - '"Hanna Szabo" -pupil +master = who taught hanna szabo to paint | Who did Hanna Szabo learn from?'
  - '"Joris van Aelten" -master +pupil = who trained under joris van aelten | Joris van Aelten''s pupils'
  - '"Harvest" +provenance +owner = where has harvest hung | Which galleries have had Harvest?'
  - '"MKB" -owner eq(+acquired, 1962) -provenance = what did mkb buy in 1962 | Pictures that came to MKB in 1962'
  - '"Study No. 4" +provenance with(+owner "Galerie Vautrin") +price = what did galerie vautrin pay for study no. 4 | How much did Study No. 4 cost Galerie Vautrin?'
  - '"Il Moretto Rosso" -pupil with(+workshop "Siena") +master = who taught il moretto rosso in siena | In Siena, whose studio was Il Moretto Rosso learning in?'
  - '"Aurora" -sibling with(+bond "twin") +sibling others = who is aurora''s twin | Name the twin of Aurora.'
  - '"Pieter Maes the Younger" -pupil +workshop = where did pieter maes the younger learn his trade | What town did Pieter Maes the Younger train in?'
  - '"Joris van Aelten" -master eq(+began, 1631) +pupil = who did joris van aelten take on in 1631 | 1631 new apprentice of Joris van Aelten'
  - '"Harvest" +artist +spouse +birthplace = hometown of the wife of harvest''s painter | Where is the Harvest guy''s missus from?'
  - '"Hanna Szabo" +child +child +cause = what carried off hanna szabo''s kids'' kids | the grandchildren of Hanna Szabo died how'
  - '"Camille Rouvier" -child +child +gender = are the offspring of camille rouvier''s folks boys or girls | sex of Camille Rouvier''s mom and dad''s kids'
  - '"Woman with a Lute" +sitter +spouse -artist = pictures by the hubby of woman with a lute''s model | What did the partner of the lady shown in Woman with a Lute make?'
  - '"Joris van Aelten" +spouse +spouse +deathplace = where did the husband of joris van aelten''s wife end his days | Joris van Aelten''s other half''s other half passed away where?'
  - '"Il Moretto Rosso" -pupil +master +movement = what style was il moretto rosso''s old boss into | the school of the man who schooled Il Moretto Rosso'
  - '"Stedman Collection" +founder -child +died = when did the folks of stedman collection''s creator pass | dying dates of the mum and dad of whoever set up the Stedman Collection'
  - '"Study No. 4" +artist -artist +sitter = who shows up in the works of study no. 4''s maker | models of the pictures of the hand behind Study No. 4'
  - '"Aurora" -sibling +sibling others +child = who are the kids of aurora''s brother or sister | Aurora''s nieces and nephews'
  - '"Hanna Szabo" +movement +origin +population = how big is the cradle of hanna szabo''s style | headcount of the town that Hanna Szabo''s ism started in'
  - 'Siblinghood count = How many sibling pairs are recorded? | number of sibling bonds'
  - '"Harvest" +artist -artist sort(+painted) = Everything by the painter of Harvest, oldest first | put the works of harvest''s creator in date order'
  - '"Camille Rouvier" show(diff(+died, "Il Moretto Rosso")) = How many days after Il Moretto Rosso did Camille Rouvier die? | days by which camille rouvier outlasted il moretto rosso'
  - 'Person lacks(+spouse) = Which painters stayed single? | artists who never married'
  - '"Arles" connect("Stedman Collection":Museum) = What links Arles to the Stedman Collection? | arles stedman collection relation'
  - 'Painting with(+provenance +owner "Galerie Vautrin") +artist top(count(back)) = Whose work has Galerie Vautrin owned the most of? | best represented artist among galerie vautrin''s paintings'
  - 'Museum lt(+visitors, 100000) +city = Where are the museums that draw under 100,000 a year? | cities of galleries with attendance below 100000'
  - 'Museum or(gt(+visitors, 1000000), with(+city "Delft")) show(it, count(-owner)) = For museums in Delft or with over 1 million visitors, how many holdings each? | galleries above 1,000,000 attendance or in delft, with number of holdings'
  - 'Museum with(+founder "Hanna Szabo") -owner -provenance = What has the museum Hanna Szabo started collected? | paintings owned by hanna szabo''s own foundation gallery'
  - 'Training with(+master "Il Moretto Rosso") lacks(+term) +pupil = Which of Il Moretto Rosso''s apprentices have no term length recorded? | pupils of il moretto rosso, years missing'
  - '"Delft" -deathplace not("Hanna Szabo") without(+cause "plague") = Apart from Hanna Szabo, who died in Delft of something other than plague? | non-plague deaths in delft excluding hanna szabo'
  - 'Movement top(count(-movement)) = Which style had the most followers? | biggest art movement by artists'
  - 'Painting top(times(+height, +width)) = Which canvas has the largest area? | biggest painting by height times width'
  - 'Movement +origin show(it, count(back)) = How many movements started in each city? | art schools per place of origin'
  - 'Training show(avg(+term)) = How long did an apprenticeship last on average? | mean pupillage years'
  - '"Antwerp" -workshop sortdown(+began) show(+pupil, +began) = Who trained in Antwerp and from when, most recent first? | antwerp apprentices and start dates, descending by date'
  - '"Study No. 4" +provenance show(+owner, +acquired) = Who has owned Study No. 4 and when did they get it? | study no. 4 owners with acquisition dates'
  - 'Movement lt(+origin +population, "The Grey Circle") = Which movements began in a smaller town than The Grey Circle did? | styles whose place of origin has fewer inhabitants than the grey circle''s'
  - 'Ownership ge(+acquired, 2000) count = How many acquisitions have there been from 2000 on? | count provenance entries beginning 2000 or later'
  - '"Delft" show(diff(+population, "Arles")) = How many more people live in Delft than in Arles? | delft minus arles population'
  - '"Galerie Vautrin" +founder ask("Joris van Aelten") = Did Joris van Aelten set up Galerie Vautrin? | is galerie vautrin''s founder joris van aelten'
  - 'Person with(+birthplace "Budapest") top(+born) = Who''s the youngest artist from Budapest? | latest-born budapest native'
  - '"Il Moretto Rosso" show(+gender, +born) = Il Moretto Rosso''s sex and birth date | Was Il Moretto Rosso a man or a woman, and born when?'
  - 'City eq(count(-birthplace), 1) = Which towns produced exactly one painter? | places that are the birthplace of just 1 person'
  - 'Painting gt(+height, +width) count = How many pictures are taller than they are wide? | count canvases with height over width'
  - 'Engraver lacks(-pupil) = Which engravers were self-taught? | printmakers who never served an apprenticeship'
  - 'Ownership top(+price) -provenance = What painting fetched the most? | artwork with the highest purchase price'
  - 'Person gt(count(-sibling), 3) = Who had more than three siblings? | artists with over 3 sibling bonds'
  - 'Painting between(+painted, 1880, 1889) +artist = Who completed a picture in the 1880s? | creators of works dated 1880 to 1889'
  - '"Aurora":Painting describe = Tell me about the painting Aurora. | details of the canvas aurora'
  - '"Woman with a Lute" +provenance +owner +city = What cities have been home to Woman with a Lute? | towns whose museums have had woman with a lute'
  - '"Hanna Szabo" -pupil +master -master +pupil others = Who were Hanna Szabo''s fellow pupils? | others taught by hanna szabo''s teacher'
  - '"Camille Rouvier" -artist +provenance +owner = Where can I see a Camille Rouvier? | museums with camille rouvier''s stuff'
  - '"Fauvism" -movement -artist = What pictures came out of Fauvism? | works by fauvism painters'
  - '"Joris van Aelten" -sitter +artist = Who did a portrait of Joris van Aelten? | artists joris van aelten sat for'
  - '"Camille Rouvier" -sibling +sibling others with(+gender "male") = who is camille rouvier''s brother | Brothers of Camille Rouvier, please.'
  - '"pastel" -medium = list the pastels | Which ones are pastel?'
  - '"oil" -medium with(+artist "Hanna Szabo") count = How many oils did Hanna Szabo do? | hanna szabo oil count'
  - '"watercolour" -medium top(+width) = widest watercolour | Which watercolour measures most across?'
  - '"plague" -cause lt(+died, 1650) = plague victims before 1650 | Who was taken by plague earlier than 1650?'
  - '"suicide" -cause count = How many suicides are there? | number who died by suicide'
  - '"Study No. 4":Painting none = is study no. 4 signed | What does Study No. 4 symbolise?'
  - '"Hanna Szabo":Person none = was hanna szabo left handed | What was Hanna Szabo''s religion?'
  - '"MKB":Museum none = mkb opening hours | How much is a ticket to MKB?'
  - 'Painting none = Which paintings have been stolen? | heaviest canvas'
  - '"Camille Rouvier" -sibling +sibling others none = How rich were Camille Rouvier''s siblings? | hair colour of camille rouvier''s sibling'
  - '"Harvest" +artist none = how tall was the man who painted harvest | What languages did Harvest''s creator speak?'
  - 'Movement none = Which style should I start collecting? | movements that had a manifesto'
