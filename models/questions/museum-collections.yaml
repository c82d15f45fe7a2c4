# Model-labelled. The format is described in README.md.
classes:
  Object: object | artwork | piece | work = Harbour at Dusk | 1987.44.2 | Seated Scribe | Spring | The Blue Jug | Threshold
  Painting: Object > painting | picture
  Sculpture: Object > sculpture | statue
  Artist: artist | maker | creator = Elsa Brandvold | Matteo Ricca | Hokuzan | Amara Diallo | Master of Ghent
  Gallery: gallery | room | hall = East Wing | Room 12 | Long Gallery | Rotunda | G-04
  Exhibition: exhibition | show | exhibit = Northern Light | Threshold | Gods and Kings | Clay 2020
  Institution: institution | borrower | partner museum = Kunsthalle Nord | MCA | Museo del Puerto | Ashby Institute
  Loan: loan | outgoing loan | loan agreement
relations:
  artist: Object > Artist; artist | made by | attributed to | ~created
  gallery: Object > Gallery; location | displayed in | ~holds
  made: Object > date; date made | creation date | dated
  acquired: Object > date; acquisition date | accessioned | acq date
  height: Object > number; height | height cm | ht
  width: Object > number; width | width cm | wd
  weight: Object > number; weight | weight kg | mass
  value: Object > number; insured value | valuation | appraisal
  medium: Object > text; medium | material = oil | bronze | marble | watercolour | porcelain
  condition: Object > text; condition | condition grade | cond = good | fair | damaged
  source: Object > text; acquisition method | acquired by | acq type = gift | purchase | bequest
  born: Artist > date; born | birth date | b
  died: Artist > date; died | death date
  nationality: Artist > text; nationality | country = Norway | Italy | Japan | Senegal | Netherlands
  teacher: Artist > Artist; pupil of | studied under | ~taught
  floorArea: Gallery > number; floor area | size | sqm
  climate: Gallery > text; climate controlled | hvac flag = yes | no
  features: Exhibition > Object; features | includes | ~exhibited in
  opens: Exhibition > date; opening date | start date
  visitors: Exhibition > number; visitors | attendance | admissions
  lent: Loan > Object; object | item lent | ~loans
  borrower: Loan > Institution; borrower | lent to | ~borrowings
  due: Loan > date; return date | due back | loan end
  fee: Loan > number; fee | loan fee | charge
  city: Institution > text; city | town = Hamburg | Chicago | Valencia | York
questions:
  - '"Clay 2020":Exhibition none = Who curated Clay 2020? | how much were tickets for clay 2020'
  - 'Exhibition gt(count(+features), 50) show(it, +opens) = Which exhibitions had more than 50 objects, and when did they open? | shows with over 50 works, plus start date'
  - 'Loan without(+borrower "Ashby Institute") show(+lent, +due) = Show the object and return date for all loans except those to the Ashby Institute. | item lent and due back, leaving out ashby institute loans'
  - '"Threshold" +features without(+condition "good") = Which works in Threshold are not in good condition? | pieces from the threshold show graded anything but good'
  - '"Threshold" +artist = Who made Threshold? | threshold artist'
  - 'Object with(+condition "damaged") +gallery show(it, count(back)) = How many damaged objects are in each gallery? | count of damaged pieces by room'
  - '"Room 12" -gallery lacks(+condition) count = How many objects in Room 12 have no condition grade? | room 12 works missing a condition, count'
  - '"Rotunda" -gallery -features gt(+visitors, 100000) = Which exhibitions with over 100,000 visitors included something from the Rotunda? | shows featuring rotunda pieces that drew more than 100000 people'
  - 'Exhibition count = How many exhibitions have we put on? | number of shows'
  - 'Artist top(+died) = Which artist died most recently? | maker with the latest death date'
  - '"Gods and Kings" +features is(Sculpture) +gallery = Where are the sculptures from Gods and Kings displayed? | rooms holding the statues that were in gods and kings'
  - '"Elsa Brandvold" -artist = What do we have by Elsa Brandvold? | elsa brandvold works'
  - '"Northern Light" +features +artist show(it, +nationality) = List the artists in Northern Light with their nationality. | who was shown in northern light and where is each from'
  - 'Institution show(it, count(-borrower)) = How many loans has each institution had? | loan count per borrower'
  - '"Seated Scribe" +gallery -gallery others = What else is in the same room as Seated Scribe? | other objects displayed alongside seated scribe in its gallery'
  - '"Gods and Kings" +features top(+weight, 3) = What were the three heaviest pieces in Gods and Kings? | gods and kings, top 3 objects by weight'
  - 'Exhibition sort(+opens) = List exhibitions in chronological order. | shows sorted by opening date'
  - '"Museo del Puerto" -borrower show(+lent, +fee) = What has Museo del Puerto borrowed and at what fee? | museo del puerto loans: object and charge'
  - 'Gallery with(+climate "yes") gt(+floorArea, 200) = Which climate controlled galleries are bigger than 200 square metres? | I need a room over 200 sqm with climate control'
  - '"The Blue Jug" -lent ask = Has The Blue Jug ever been lent out? | any loans on record for the blue jug'
  - '"Kunsthalle Nord" -borrower lacks(+fee) +lent = What did we lend Kunsthalle Nord with no fee recorded? | objects on kunsthalle nord loans where the charge is blank'
  - '"Hokuzan" -artist show(it, count(-lent)) = How many times has each Hokuzan been loaned? | works by hokuzan with their number of loans'
  - '"Elsa Brandvold" -artist -lent show(min(+due)) = What''s the earliest return date on loans of Elsa Brandvold''s work? | first due-back date for anything by elsa brandvold'
  - '"Hokuzan" -teacher -artist = What do we own by Hokuzan''s pupils? | works made by people who trained with hokuzan'
  - 'Artist top(count(-teacher)) = Who had the most pupils? | artist who taught the largest number of others'
  - '"Spring" +acquired = When did we get Spring? | spring accession date'
  - '"Amara Diallo" +teacher +teacher = Who taught Amara Diallo''s teacher? | the master of the person amara diallo studied under'
  - '"MCA" -borrower top(+fee) +lent = Which object did MCA pay the highest fee for? | item on mca''s most expensive loan'
  - 'Exhibition lacks(+features) = Which exhibitions have no objects listed? | shows with an empty checklist'
  - 'Exhibition with(+features +artist "Hokuzan") = Which exhibitions included Hokuzan? | shows where a work by hokuzan appeared'
  - '"Matteo Ricca":Artist none = Where is Matteo Ricca buried? | what movement did matteo ricca belong to'
  - '"East Wing" -gallery ask("Harbour at Dusk") = Is Harbour at Dusk in the East Wing? | will I find harbour at dusk if I go to the east wing'
  - '"G-04" -gallery between(+value, 50000, 250000) = Objects in G-04 insured for between 50,000 and 250,000 | what in g-04 is worth 50000 to 250000'
  - 'Artist or(gt(+born, 1900), with(+teacher "Matteo Ricca")) = Artists born after 1900 or taught by Matteo Ricca | which makers either studied with matteo ricca or have a birth date later than 1900'
  - 'Exhibition none = Which exhibition got the best reviews? | who sponsors our shows'
  - 'Object top(count(-lent)) = Which piece has been lent most often? | most borrowed object'
  - '"Amara Diallo" -artist -lent count = How many loans have there been of Amara Diallo''s work? | loan count, objects by amara diallo'
  - '"1987.44.2":Object describe = Pull up the record for 1987.44.2. | what is 1987.44.2'
  - '"Matteo Ricca" -artist ask("Harbour at Dusk") = Did Matteo Ricca paint Harbour at Dusk? | is harbour at dusk a matteo ricca'
  - 'Artist count = How many artists are in the database? | number of makers'
  - 'Gallery lacks(-gallery) = Which galleries are empty? | rooms with nothing on display'
  - '"Long Gallery":Gallery none = What floor is the Long Gallery on? | how bright is the lighting in long gallery'
  - 'Exhibition top(+visitors) +opens = When did our most popular exhibition open? | start date of the best attended show'
  - '"Harbour at Dusk" -features ask("Clay 2020") = Was Harbour at Dusk shown in Clay 2020? | did clay 2020 include harbour at dusk'
  - 'Institution with(+city "Hamburg") ask = Do we have a partner institution in Hamburg? | any borrowers based in hamburg?'
  - '"Seated Scribe" -lent +borrower = Who has borrowed Seated Scribe? | museums seated scribe was lent to'
  - '"Spring" -lent +borrower +city = Which cities has Spring travelled to on loan? | towns where spring''s borrowers are'
  - '"Long Gallery" -gallery +artist = Whose work hangs in the Long Gallery? | artists on show in long gallery'
  - '"Master of Ghent" -artist +gallery = Where do I go to see the Master of Ghent? | rooms with master of ghent pieces'
  - '"Chicago" -city -borrower +lent = What have we sent to Chicago? | objects loaned to institutions in chicago'
  - '"The Blue Jug" -lent +due = When is The Blue Jug coming back? | the blue jug return date'
  - '"Harbour at Dusk" show(+height, +width) = How tall and how wide is Harbour at Dusk? | harbour at dusk height, width'
  - '"The Blue Jug" +medium = What is The Blue Jug made of? | material of the blue jug'
  - 'Object is(Painting) gt(+width, +height) = Which paintings are wider than they are tall? | pictures whose width exceeds their height'
  - "Object is(Painting) top(times(+height, +width)) = What's the largest painting by height times width? | picture with the biggest surface area"
  - "Object bottom(+made) = What's the oldest thing in the collection? | earliest dated object"
  - 'Object top(+acquired, 10) = Show me our ten latest acquisitions. | 10 most recently accessioned works'
  - 'Object with(+source "gift") between(+acquired, 1980, 1989) count = How many objects were donated in the 1980s? | number of gifts accessioned from 1980 to 1989'
  - 'Object is(Sculpture) with(+medium "bronze") gt(+weight, 100) = Bronze sculptures heavier than 100 kg | which statues in bronze weigh over 100'
  - 'Object isnt(Painting) with(+artist +nationality "Japan") = Japanese artists'' works other than paintings | What do we hold by makers from Japan that isn''t a picture?'
  - '"Spring" ask(Sculpture) = Is Spring a sculpture? | spring, is it a statue'
  - 'Object lacks(-features) lacks(-lent) count = How many objects have never been exhibited and never been lent? | count pieces with no exhibition and no loan history'
  - 'Object lacks(+artist) = Which works are anonymous? | objects with no known maker'
  - 'Object +medium show(it, count(back)) = number of objects per medium | How does the collection break down by material, in counts?'
  - 'Gallery top(sum(-gallery +value)) = Which gallery holds the greatest total insured value? | room whose contents are worth the most altogether'
  - 'Object with(+source "bequest") show(sum(+value)) = What are all the bequests worth together? | total valuation of pieces left to us in wills'
  - 'Artist top(diff(+died, +born)) = Which artist lived longest? | maker with the longest lifespan'
  - '"Seated Scribe"|"Spring":Object top(+value) = Which is worth more, Seated Scribe or Spring? | higher valuation: spring or seated scribe'
  - 'Object gt(+height, "Seated Scribe") = What''s taller than Seated Scribe? | objects with a height above that of seated scribe'
  - 'Object with(-features "Northern Light") with(-features "Gods and Kings") = Which objects were in both Northern Light and Gods and Kings? | overlap between the gods and kings and northern light checklists'
  - 'Object starts(+medium, "water") count = How many objects have a medium starting with "water"? | count works where material begins with water'
  - '"Elsa Brandvold" connect("Ashby Institute":Institution) = What links Elsa Brandvold to the Ashby Institute? | elsa brandvold, ashby institute, how are they related'
  - 'Artist with(+nationality "Italy") ge(count(-artist), 5) = Italian artists with at least five works here | Which makers from Italy do we hold 5 or more pieces by?'
  - 'Object none = Which objects have been restored? | which artwork is photographed the most'
  - '"Seated Scribe":Object none = Who donated Seated Scribe? | what does the inscription on seated scribe say'
  - 'Object is(Painting) none = Which paintings show the sea? | which pictures should we sell'
