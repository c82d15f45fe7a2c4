# Model-labelled. The format is described in README.md.
classes:
  Poet: poet | writer | person = Anna Verlane | Osip Brodny | H. L. Marsh | Li Qingyun | Tomas O Riada | Laurel
  Critic: Poet > critic | essayist
  Poem: poem | work | verse = Ode to Salt | Winter Psalm | Sonnet 41 | Laurel | The Ferryman | Ash
  Circle: literary circle | movement | group = The Lamplighters | Acmeists | Group 52 | Tuesday Club
  Magazine: magazine | periodical | journal = Blast Furnace | The Dial Plate | Orfeo | New Measure
  City: city | place | town = Trieste | Odessa | Lisbon | Galway | Paris
  Membership: membership | affiliation
  Romance: romantic relationship | love affair | liaison
  Stay: place lived | residence | sojourn
  Editorship: editorship | editorial tenure
relations:
  born: Poet > date; date of birth | born
  died: Poet > date; date of death | died
  gender: Poet > text; gender | sex = female | male
  language: Poet > text; writing language | language = Russian | Irish | French | Chinese
  cause: Poet > text; cause of death | died of = tuberculosis | duel | suicide | drowning
  books: Poet > number; collections published | book count
  birthplace: Poet > City; place of birth | born in | ~people born here
  grave: Poet > City; place of burial | interred in | ~burials
  influence: Poet > Poet; influenced by | influences | ~influenced
  parent: Poet > Poet; parents | child of | ~children
  author: Poem > Poet; author | written by | ~works written
  dedicatee: Poem > Poet; dedicated to | dedicatee | ~dedications
  translator: Poem > Poet; translator | translated by | ~translations
  printedIn: Poem > Magazine; first published in | published in | ~contents
  written: Poem > date; date written | composed
  lines: Poem > number; line count | lines
  stanzas: Poem > number; stanzas | stanza count
  form: Poem > text; verse form | poetic form = sonnet | elegy | ballad | haiku
  affiliation: Poet > Membership; member of | affiliations | ~member
  circle: Membership > Circle; group | school or movement | ~membership
  joined: Membership > date; from | joined
  lover: Romance > Poet; participant | partner | ~relationships
  began: Romance > date; start date | began
  letters: Romance > number; letters exchanged | surviving letters
  lived: Poet > Stay; places lived | residences | ~person
  place: Stay > City; location | place | ~residents
  arrived: Stay > date; start | arrival
  years: Stay > number; duration | years
  editor: Editorship > Poet; editor | person | ~editorial posts
  masthead: Magazine > Editorship; editorial staff | masthead | ~periodical
  circulation: Magazine > number; circulation | print run
  organ: Circle > Magazine; official organ | house journal | ~organ of
  founder: Circle > Poet; founder | founded by | ~groups founded
  base: Circle > City; location | based in | ~circles
questions:
  - '"Ode to Salt" +author = who penned ode to salt | whose poem is ode to salt'
  - '"Osip Brodny" +cause = what did osip brodny succumb to | how did osip brodny lose his life'
  - '"Anna Verlane" +influence = who inspired anna verlane | who did anna verlane look up to'
  - '"Winter Psalm" +dedicatee = who is winter psalm for | who was winter psalm addressed to'
  - '"Tomas O Riada" +language = what did tomas o riada write in | tomas o riada''s tongue'
  - '"H. L. Marsh" +grave = where is h. l. marsh laid to rest | what town has h. l. marsh''s tomb'
  - '"The Ferryman" +printedIn = where did the ferryman first come out | who ran the ferryman first'
  - '"Orfeo" +circulation = how many copies did orfeo sell | orfeo readership'
  - '"Sonnet 41" +translator = who put sonnet 41 into english | whose version of sonnet 41 is there in another language'
  - '"Tuesday Club" +base = where did the tuesday club hang out | tuesday club met in what town'
  - '"Anna Verlane" -lover +lover others = who did anna verlane date | Anna Verlane''s sweethearts'
  - '"Osip Brodny" +affiliation +circle = what crowd did osip brodny run with | Which set was Osip Brodny part of?'
  - '"H. L. Marsh" +lived +place = where did h. l. marsh live | What towns did H. L. Marsh settle in?'
  - '"Li Qingyun" +lived eq(+arrived, 1923) +place = where did li qingyun move in 1923 | In 1923 Li Qingyun went to live where?'
  - '"New Measure" +masthead +editor = who ran new measure | Who edited New Measure?'
  - '"Tomas O Riada" +lived with(+place "Paris") +years = how long was tomas o riada in paris | Tomas O Riada spent how much time living in Paris?'
  - '"Anna Verlane" -lover with(+lover "Osip Brodny") +began = when did anna verlane and osip brodny get together | When did Anna Verlane fall for Osip Brodny?'
  - '"Acmeists" -circle -affiliation = who were the acmeists | Name the people in the Acmeists.'
  - '"Group 52" -circle eq(+joined, 1956) -affiliation = who got into group 52 in 1956 | Group 52''s newcomers of 1956'
  - '"Laurel" +affiliation with(+circle "The Lamplighters") +joined = when did laurel fall in with the lamplighters | Since when was Laurel one of The Lamplighters?'
  - '"Ash" +author +parent +birthplace = hometown of the folks of ash''s writer | Where did the mum and dad of the pen behind Ash come from?'
  - '"Anna Verlane" +influence +influence +language = tongue of the idols of anna verlane''s idols | What did Anna Verlane''s heroes'' heroes write in?'
  - '"Winter Psalm" +author -author +dedicatee = who are the verses of winter psalm''s poet addressed to | Winter Psalm''s maker''s pieces'' honorees'
  - '"Osip Brodny" -lover +lover others +cause = what killed osip brodny''s girlfriend | the end of the flame of Osip Brodny came how'
  - '"H. L. Marsh" +parent -parent +books = how many volumes did the kids of h. l. marsh''s folks put out | H. L. Marsh''s parents'' offspring''s book tallies'
  - '"Group 52" +founder +influence +grave = resting place of the hero of group 52''s ringleader | Where lies the role model of the one who started Group 52?'
  - '"Sonnet 41" +printedIn -organ +base = haunt of the gang of sonnet 41''s magazine | Sonnet 41''s first outlet''s group''s home town'
  - '"Li Qingyun" -influence +influence +born = birthdays of the models of li qingyun''s followers | When were Li Qingyun''s admirers'' inspirations born?'
  - '"The Ferryman" +dedicatee -parent -author = what did the kids of the ferryman''s addressee write | verses of the offspring of the person The Ferryman is for'
  - '"Tomas O Riada" +affiliation +circle +founder = who kicked off tomas o riada''s set | the originator of Tomas O Riada''s gang'
  - '"Tuesday Club" +founder -author eq(+stanzas, 4) = Which poems by the Tuesday Club''s founder have four stanzas? | 4-stanza works of whoever founded tuesday club'
  - '"Lisbon" -birthplace sort(+born) show(it, count(-lover)) = Lisbon-born poets from eldest to youngest, with their number of affairs | natives of lisbon by birth date and how many romances each had'
  - "Poem show(max(+stanzas)) = What's the most stanzas any poem has? | max stanza count"
  - '"Group 52" +organ show(it, +circulation) = What was Group 52''s journal, and its print run? | group 52 house magazine with circulation'
  - 'Poet lacks(+affiliation) count = How many poets belonged to no group? | number of unaffiliated writers'
  - 'Romance top(+letters) +lover = Which couple wrote each other the most? | partners in the affair with the most surviving letters'
  - 'Stay +place top(count(back)) = Which city saw the most stays? | place with the highest number of sojourns'
  - "Poem +author show(it, sum(back +lines)) = total lines written per poet | How many lines do each author's poems add up to?"
  - 'City ge(count(-grave), 3) = Where are at least three poets buried? | towns with 3 or more burials'
  - '"New Measure" -printedIn bottom(+lines) +dedicatee = Who is the shortest poem in New Measure dedicated to? | dedicatee of new measure''s briefest piece'
  - '"Galway" -base count = How many circles were based in Galway? | galway literary group count'
  - 'Poem with(+dedicatee "Li Qingyun") ask = Did anyone dedicate a poem to Li Qingyun? | is there a work addressed to li qingyun'
  - '"Li Qingyun" -lover show(sum(+letters)) = How many letters survive from all of Li Qingyun''s affairs? | total letters across li qingyun''s romances'
  - '"The Dial Plate" -printedIn ask("Ash") = Did Ash first appear in The Dial Plate? | was the dial plate where ash came out'
  - 'Circle count = How many literary circles are there? | number of groups'
  - '"Blast Furnace" +masthead +editor ask("Anna Verlane") = Did Anna Verlane ever edit Blast Furnace? | was blast furnace run by anna verlane'
  - 'Stay lacks(+years) -lived = Who has a stay with no duration recorded? | poets with a residence missing its years'
  - '"Blast Furnace" -printedIn +translator sortdown(+books) = Translators of Blast Furnace poems, most collections first | rank those who translated pieces from blast furnace by book count, descending'
  - 'Poet gt(count(+lived +place), 3) = Who lived in more than three cities? | writers with over 3 places lived'
  - 'Critic lacks(-author) = Which critics never wrote a poem? | essayists with no works'
  - 'Poet with(+gender "female") top(count(-dedicatee)) = Which woman had the most poems dedicated to her? | female writer with most dedications'
  - 'Poem between(+written, 1914, 1918) show(it, +author) = Poems from 1914 to 1918 and who wrote them | What was composed between 1914 and 1918, by whom?'
  - 'Poet bottom(diff(+died, +born)) = Which poet had the shortest life? | writer who died youngest'
  - 'Poem gt(+lines, "Ode to Salt") count = How many poems are longer than Ode to Salt? | count of works with more lines than ode to salt'
  - 'Magazine lt(+circulation, avg) = Which magazines had below-average circulation? | periodicals with a print run under the mean'
  - 'Poet with(+lived +place "Trieste") with(+lived +place "Paris") = Who lived in both Trieste and Paris? | poets with stays in paris as well as trieste'
  - '"Osip Brodny" -author +form top(count(back)) = What form did Osip Brodny use most? | osip brodny''s commonest verse form'
  - '"Ash"|"Winter Psalm":Poem bottom(+written) = Which came first, Ash or Winter Psalm? | older poem of ash and winter psalm'
  - '"Anna Verlane" connect("H. L. Marsh":Poet) = What was Anna Verlane to H. L. Marsh? | anna verlane h. l. marsh connection'
  - '"Laurel":Poem describe = Tell me about the poem Laurel. | info on laurel, the verse'
  - '"Osip Brodny" +affiliation +circle -circle -affiliation others = Who moved in the same circles as Osip Brodny? | osip brodny''s fellow group members'
  - '"Anna Verlane" -author +printedIn = Who published Anna Verlane? | magazines that carried anna verlane'
  - '"Li Qingyun" -author +translator = Who has translated Li Qingyun? | li qingyun''s translators'
  - '"Odessa" -place -lived = Which writers spent time in Odessa? | one-time odessa residents'
  - '"H. L. Marsh" -editor -masthead = What did H. L. Marsh edit? | periodicals h. l. marsh was in charge of'
  - '"The Lamplighters" +organ +masthead +editor = Who ran The Lamplighters'' paper? | editors of the lamplighters journal'
  - '"elegy" -form count = How many elegies are there? | elegy total'
  - '"sonnet" -form with(+author "Anna Verlane") = Anna Verlane''s sonnets | Which sonnets did Anna Verlane write?'
  - '"ballad" -form top(+lines) = longest ballad | Which ballad runs to the most lines?'
  - '"duel" -cause lt(+died, 1850) = Who fell in a duel before 1850? | pre-1850 duel deaths'
  - '"Russian" -language gt(+books, 5) = Russian-language ones with more than five collections | Who writing in Russian put out over 5 books?'
  - '"The Lamplighters":Circle none = why did the lamplighters break up | What were the politics of The Lamplighters?'
  - '"Ode to Salt":Poem none = what does ode to salt mean | Quote the opening of Ode to Salt.'
  - '"Osip Brodny":Poet none = what prizes did osip brodny win | Where did Osip Brodny go to school?'
  - '"Anna Verlane" -lover +lover others none = What did Anna Verlane''s lovers look like? | religion of anna verlane''s boyfriend'
  - 'Magazine none = Which magazines accept submissions? | cheapest periodical'
  - 'Poem none = Which poems were banned? | good verse for a wedding'
  - '"Ash" +author none = What was the pen name of Ash''s author? | how rich was the poet who wrote ash'
