# Model-labelled. The format is described in README.md.
classes:
  Person: person | religious figure | saint = Odile of Marn | Brother Cuthwin | Teresa Alvarado | John the Silent | Benno | St Ives
  Martyr: Person > martyr
  Pope: Person > pope | pontiff
  Order: religious order | order | congregation = Grey Friars | Sisters of the Well | OSV | Marnites | Poor Brethren
  Abbey: monastery | abbey | religious house = Fontclair | Holy Cross Priory | San Telmo | Kells Minor | Mount Grace
  Town: town | place | city = St Ives | Avila | Trier | Assisi | Cluny
  Country: country | land = Spain | Germany | Ireland | Italy | France
  Canonization: canonization | cause | recognition
  Abbacy: abbacy | leadership term | office held
  Profession: membership | profession of vows
relations:
  born: Person > date; date of birth | born
  died: Person > date; date of death | died
  age: Person > number; age at death | years lived
  sex: Person > text; sex | gender = female | male
  death: Person > text; cause of death | manner of death = beheading | burning | fever | old age
  emblem: Person > text; attribute | iconographic symbol = lily | key | wheel | lamb
  birthplace: Person > Town; place of birth | born at | ~birthplace of
  deathplace: Person > Town; place of death | died at | ~deathplace of
  shrine: Person > Abbey; major shrine | place of burial | ~relics
  teacher: Person > Person; disciple of | teacher | ~disciples
  mother: Person > Person; mother | born to | ~mother of
  patronOf: Person > Country; patronage | patron of | ~patron saint
  cause: Person > Canonization; canonization | sainthood process | ~candidate
  declaredBy: Canonization > Person; canonized by | declared by | ~canonizations performed
  declared: Canonization > date; date | proclaimed on
  miracles: Canonization > number; miracles | attested miracles
  leader: Abbacy > Person; leader | office holder | ~religious leadership
  house: Abbacy > Abbey; jurisdiction | house | ~leaders
  installed: Abbacy > date; start date | installed
  years: Abbacy > number; years in office | duration
  member: Profession > Person; member | professed | ~member of
  order: Profession > Order; organization | order | ~members
  vows: Profession > date; from | date of vows
  founder: Order > Person; founder | founded by | ~organizations founded
  motherhouse: Order > Abbey; headquarters | mother house | ~headquarters of
  rule: Order > text; rule | monastic rule = Benedictine | Augustinian | Franciscan
  size: Order > number; membership | number of members
  daughterOf: Abbey > Abbey; daughter house of | filiation | ~daughter houses
  town: Abbey > Town; location | located in | ~monasteries
  built: Abbey > date; established | inception
  monks: Abbey > number; monks | community size
  pilgrims: Abbey > number; pilgrims per year | annual visitors
  country: Town > Country; country | in country | ~towns
questions:
  - '"Odile of Marn" +death = how did odile of marn meet her end | what killed odile of marn'
  - '"Benno" +shrine = where are benno''s bones kept | where do i go to pray at benno''s tomb'
  - '"Grey Friars" +founder = who started the grey friars | who got the grey friars going'
  - '"Teresa Alvarado" +emblem = what is teresa alvarado shown holding | how do you spot teresa alvarado in pictures'
  - '"John the Silent" +patronOf = what land does john the silent watch over | who has john the silent as protector'
  - '"Brother Cuthwin" +teacher = who did brother cuthwin learn from | brother cuthwin''s spiritual master'
  - '"Fontclair" +monks = how many brothers live at fontclair | fontclair headcount'
  - '"Benno" +age = how long did benno live | how old did benno get'
  - '"San Telmo" +built = how far back does san telmo go | when did san telmo go up'
  - '"Marnites" +rule = what way of life do the marnites follow | what code do marnites live by'
  - '"Odile of Marn" +cause +declaredBy = who made odile of marn a saint | Which pope raised Odile of Marn to the altars?'
  - '"Benno" +cause +declared = when did benno become a saint | Since when is Benno a saint?'
  - '"Brother Cuthwin" -member +order = what order was brother cuthwin in | Brother Cuthwin took the habit of whom?'
  - '"Fontclair" -house +leader = who has been abbot of fontclair | Who ran Fontclair?'
  - '"Mount Grace" -house eq(+installed, 1312) +leader = who took over mount grace in 1312 | Mount Grace''s new abbot of 1312'
  - '"Teresa Alvarado" -member with(+order "Sisters of the Well") +vows = when did teresa alvarado join the sisters of the well | Teresa Alvarado entered the Sisters of the Well when?'
  - '"John the Silent" -leader with(+house "Kells Minor") +years = how long did john the silent run kells minor | John the Silent was head of Kells Minor for how long?'
  - '"Benno" -declaredBy eq(+declared, 1622) -cause = who did benno make a saint in 1622 | Saints proclaimed by Benno in 1622'
  - '"OSV" -order +member = who belonged to the osv | Famous OSV people'
  - '"St Ives" +cause +miracles = how many wonders were credited to st ives | Number of miracles behind St Ives''s sainthood'
  - '"Benno" +teacher +teacher +birthplace = hometown of the master of benno''s master | Where did Benno''s mentor''s mentor come from?'
  - '"Marnites" +founder +mother +shrine = tomb of the mum of the marnites'' originator | Where does the mom of the man who began the Marnites rest?'
  - '"Odile of Marn" +teacher -teacher +death = how did the pupils of odile of marn''s mentor go | Odile of Marn''s guide''s followers'' ends'
  - '"Fontclair" +daughterOf +daughterOf +town = where''s the parent of fontclair''s parent abbey | town of the house that spawned the house that spawned Fontclair'
  - '"Teresa Alvarado" +shrine +town +country = land of the town of teresa alvarado''s tomb | Teresa Alvarado''s resting place''s city''s nation'
  - '"Brother Cuthwin" -member +order +founder = who began brother cuthwin''s brotherhood | the father of the community of Brother Cuthwin'
  - '"Grey Friars" +founder -founder +motherhouse = home bases of the communities of the grey friars'' creator | The Grey Friars'' originator''s orders are run from where?'
  - '"John the Silent" +mother -mother +emblem = symbols of the kids of john the silent''s ma | What are John the Silent''s mum''s children pictured with?'
  - '"Ireland" -patronOf +deathplace +country = in what land did ireland''s protector breathe his last | nation of the dying place of the guardian saint of Ireland'
  - '"St Ives" +cause +declaredBy +died = when did the pope behind st ives''s halo pass on | St Ives''s canoniser''s last day'
  - '"Kells Minor" +town -town show(it, +built, +monks) = Monasteries in the same town as Kells Minor, with founding date and size of community | for every abbey in kells minor''s town, when established and how many monks'
  - '"Kells Minor" -motherhouse count = How many orders are headquartered at Kells Minor? | number of congregations with kells minor as mother house'
  - 'Canonization +declaredBy top(count(back)) = Who made the most saints? | person with the most canonizations performed'
  - '"San Telmo" show(diff(+monks, "Holy Cross Priory")) = How many more monks has San Telmo than Holy Cross Priory? | community size gap, san telmo over holy cross priory'
  - '"Germany" -country show(it, count(-birthplace)) = How many figures were born in each German town? | towns of germany with number of natives'
  - 'Abbacy lacks(+installed) show(+leader, +house) = Show leader and house for abbacies without a start date. | leadership terms missing installed date, who and where'
  - 'Country lacks(-patronOf) = Which countries have no patron saint? | lands without a patron'
  - 'Order show(it, +size) = How big is each order? | congregations with number of members'
  - 'Abbey without(+town "Trier") count = How many monasteries are outside Trier? | count abbeys not in trier'
  - '"Germany" -patronOf is(Martyr) ask = Does Germany have a martyr as patron? | is any patron saint of germany a martyr'
  - '"Assisi" +country -country lacks(-town) count = How many towns in Assisi''s country have no monastery? | count of abbey-less places in the same land as assisi'
  - '"Fontclair" -shrine show(it, +age) = Who is enshrined at Fontclair and how long did they live? | fontclair burials with age at death'
  - '"Ireland" -country top(count(-birthplace)) = Which Irish town gave birth to the most saints? | place in ireland with the most people born there'
  - '"Trier" gt(count(-deathplace), 5) ask = Did more than five people die in Trier? | over 5 deaths at trier?'
  - '"Marnites" -order bottom(+vows) +member = Who was the first to join the Marnites? | earliest professed of the marnites'
  - '"Teresa Alvarado" +birthplace -deathplace count = How many people died in Teresa Alvarado''s native town? | number of deaths where teresa alvarado was born'
  - 'Order with(+rule "Benedictine") show(max(+size), min(+size)) = largest and smallest membership among Benedictine orders | What''s the most and fewest members a Benedictine congregation has?'
  - 'Order lacks(+founder) count = How many orders have no known founder? | count congregations missing a founder'
  - 'Canonization gt(+miracles, avg) -cause = Whose cause had more miracles than average? | saints canonized with above-average attested miracles'
  - 'Abbacy with(+house "Fontclair") bottom(+years, 3) +leader = Who had the three shortest terms at Fontclair? | holders of fontclair''s 3 briefest abbacies'
  - '"Poor Brethren" -order sortdown(+vows) show(+member, +vows) = Poor Brethren members and their vow dates, latest first | list who joined the poor brethren and when, most recent on top'
  - 'Martyr bottom(+age) = Which martyr died youngest? | shortest-lived martyr'
  - 'Pope lacks(+cause) = Which popes were never canonized? | pontiffs with no sainthood process'
  - 'Person with(+sex "female") has(-founder) = women who founded an order | Which female figures started a congregation?'
  - 'Abbey gt(+pilgrims, 100000) lt(+monks, 20) = Abbeys with over 100,000 pilgrims but fewer than twenty monks | Where do more than 100000 visit yearly while the community is under 20?'
  - '"Benno" ask(Pope) = Was Benno a pope? | benno pontiff yes or no'
  - 'Person between(+died, 1200, 1299) count = How many died between 1200 and 1299? | deaths from 1200 to 1299, total'
  - 'Person lt(+born, "Odile of Marn") with(+birthplace "Avila") = Who from Avila was born before Odile of Marn? | avila natives older than odile of marn'
  - '"St Ives":Town describe = What do we know about the town of St Ives? | st ives the place, details'
  - '"Benno" connect("Mount Grace":Abbey) = How is Benno associated with Mount Grace? | benno mount grace link'
  - '"John the Silent" -leader +house +town = In what town was John the Silent abbot? | place where john the silent ran a monastery'
  - '"Spain" -country -birthplace = Which saints were born on Spanish soil? | people born in spain'
  - '"Grey Friars" +motherhouse +town = What town are the Grey Friars run from? | grey friars home city'
  - '"Teresa Alvarado" -member +order +rule = What rule did Teresa Alvarado live under? | monastic code of teresa alvarado''s community'
  - '"Odile of Marn" -member +order -order +member others = Who else wore the same habit as Odile of Marn? | fellow members of odile of marn''s order'
  - '"Cluny" -town -shrine = Whose relics can I visit in Cluny? | saints entombed in cluny'
  - '"beheading" -death count = How many were beheaded? | number of deaths by beheading'
  - '"Franciscan" -rule top(+size) = biggest Franciscan one | Which of the Franciscans has most members?'
  - '"lily" -emblem with(+sex "male") = men shown with a lily | Which male saints carry a lily?'
  - '"burning" -death lt(+age, 30) = Who was burned before turning 30? | deaths by burning under age 30'
  - '"Augustinian" -rule = list the augustinians | Which ones are Augustinian?'
  - '"Benno":Person none = when is benno''s feast day | What books did Benno write?'
  - '"Grey Friars":Order none = how do i join the grey friars | What''s the Grey Friars'' motto?'
  - 'Abbey lacks(-daughterOf) none = Which abbeys without daughter houses brew beer? | guest rooms at monasteries that have no daughter houses'
  - '"Odile of Marn" +mother none = How tall was Odile of Marn''s mother? | what language did odile of marn''s mum speak'
  - 'Person none = Which saints had stigmata? | who should i pray to for lost keys'
  - '"San Telmo":Abbey none = what time is mass at san telmo | Who was San Telmo''s architect?'
  - '"Avila":Town none = population of avila | Why is Avila walled?'
