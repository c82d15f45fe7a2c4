# Model-labelled. The format is described in README.md.
classes:
  Noble: person | noble | aristocrat = Aldous Fenwick | Lady Isolde Grey | Otto von Harrach | Beatriz de Luna | Hugh the Fair | Marguerite
  Knight: Noble > knight | chevalier
  House: noble house | family | lineage = House of Varenne | Harrach | Clan Morrow | Ashcombe | De Luna
  Title: title | peerage | dignity = Earl of Wexcombe | Duke of Sorne | Baron Tilney | Margrave of Ostau
  Estate: estate | manor | stately home = Ashcombe | Thornfield Park | Schloss Eberau | Larkhill | The Grange
  Country: country | realm | kingdom = England | Austria | Spain | Scotland | France
  Marriage: marriage | union | match
  Holding: title holding | tenure | succession
  Residence: residence | stay | place lived
relations:
  born: Noble > date; date of birth | born | dob
  died: Noble > date; date of death | died
  sex: Noble > text; gender | sex = male | female
  faith: Noble > text; religion | confession = Catholic | Anglican | Lutheran
  income: Noble > number; annual income | revenue | rents
  father: Noble > Noble; father | sire | ~father of
  mother: Noble > Noble; mother | has mother | ~mother of
  house: Noble > House; family | noble house | member of | ~members
  nationality: Noble > Country; nationality | subject of | ~nationals
  buried: Noble > Estate; place of burial | interred at | ~burials
  marriage: Noble > Marriage; marriage | spouse s | ~marriage of
  spouse: Marriage > Noble; spouse | partner | ~spouse in
  wed: Marriage > date; from | wedding date | start
  dowry: Marriage > number; dowry | marriage portion
  venue: Marriage > Estate; location of ceremony | venue | ~weddings
  ending: Marriage > text; end cause | ended by = death | annulment | divorce
  holder: Holding > Noble; holder | noble person | ~titles held
  title: Holding > Title; noble title | title | ~holders
  acceded: Holding > date; from date | succeeded on
  ordinal: Holding > number; ordinal | series number | no
  lived: Noble > Residence; places lived | residences | ~resident
  home: Residence > Estate; location | dwelling | ~occupancies
  movedIn: Residence > date; start date | since
  founder: House > Noble; founder | progenitor | ~founded
  seat: House > Estate; family seat | seat | ~seat of
  cadetOf: House > House; cadet branch of | parent house | ~branches
  extinct: House > text; extinct | is extinct = true | false
  country: Estate > Country; country | contained by | ~estates
  acres: Estate > number; acreage | area | acres
  rooms: Estate > number; rooms | room count
  precedence: Title > number; precedence | order of precedence
  created: Title > date; created | date of creation
questions:
  - '"Aldous Fenwick" +father = who was aldous fenwick''s dad | aldous fenwick is the son of what man'
  - '"Beatriz de Luna" -mother = who did beatriz de luna give birth to | beatriz de luna is mum to who'
  - '"Hugh the Fair" +buried = where is hugh the fair''s grave | where did they lay hugh the fair to rest'
  - '"Otto von Harrach" +faith = what church did otto von harrach belong to | what did otto von harrach believe in'
  - '"Clan Morrow" +founder = who started clan morrow | who does clan morrow trace back to'
  - '"Larkhill" +acres = how much land comes with larkhill | how big are the grounds at larkhill'
  - '"Marguerite" +died = when did marguerite pass away | when was the end of marguerite''s life'
  - '"Lady Isolde Grey" +house = what dynasty is lady isolde grey from | which clan was lady isolde grey born into'
  - '"Schloss Eberau" +country = where in the world is schloss eberau | what nation do i fly to for schloss eberau'
  - '"Aldous Fenwick" +income = how much did aldous fenwick make a year | what was aldous fenwick pulling in'
  - '"Aldous Fenwick" +marriage +spouse = who was aldous fenwick''s wife | Who did Aldous Fenwick marry?'
  - '"Marguerite" +marriage +wed = when did marguerite tie the knot | What day did Marguerite get hitched?'
  - '"Otto von Harrach" +marriage eq(+wed, 1742) +spouse = who did otto von harrach marry in 1742 | Otto von Harrach''s 1742 bride'
  - '"Beatriz de Luna" +marriage with(+spouse "Hugh the Fair") +venue = where did beatriz de luna marry hugh the fair | Beatriz de Luna wed Hugh the Fair at what place?'
  - '"Duke of Sorne" -title +holder = who has been duke of sorne | Name the men who were styled Duke of Sorne.'
  - '"Hugh the Fair" -holder +title = what was hugh the fair lord of | Which peerages did Hugh the Fair have?'
  - '"Earl of Wexcombe" -title eq(+acceded, 1688) +holder = who became earl of wexcombe in 1688 | In 1688, who took over as Earl of Wexcombe?'
  - '"Lady Isolde Grey" +lived +home = where did lady isolde grey live | What places did Lady Isolde Grey call home?'
  - '"Otto von Harrach" -holder with(+title "Margrave of Ostau") +acceded = when did otto von harrach become margrave of ostau | Since when was Otto von Harrach the Margrave of Ostau?'
  - '"Thornfield Park" -home -lived = who used to live at thornfield park | Past occupants of Thornfield Park'
  - '"Aldous Fenwick" +father +father +father = who is the dad of aldous fenwick''s dad''s dad | Aldous Fenwick''s great-grandfather in the male line'
  - '"Marguerite" +marriage +spouse +mother = who is the mom of marguerite''s hubby | Marguerite''s mother-in-law'
  - '"Hugh the Fair" +mother +father +buried = the grave of hugh the fair''s mum''s old man is where | Where does the maternal grandfather of Hugh the Fair lie?'
  - '"Otto von Harrach" +father -father +faith = what creed do the kids of otto von harrach''s papa follow | Otto von Harrach''s dad''s offspring''s church?'
  - '"Beatriz de Luna" -mother +mother +nationality = what land is the mum of beatriz de luna''s kid from | Beatriz de Luna''s child''s mom''s homeland'
  - '"Lady Isolde Grey" +house +founder +died = when did the first of lady isolde grey''s line pass on | the death of Lady Isolde Grey''s dynasty''s forefather was when'
  - '"Harrach" +founder +house +seat = ancestral pile of the clan of harrach''s forefather | Where is the Harrach patriarch''s dynasty''s home base?'
  - '"Aldous Fenwick" +mother +marriage +spouse = who was the other half of aldous fenwick''s ma | Aldous Fenwick''s mum''s husbands'
  - '"Clan Morrow" +cadetOf +cadetOf +founder = who began the senior line of clan morrow''s senior line | Clan Morrow''s mother house''s mother house was started by whom?'
  - '"Hugh the Fair" -father -father +born = birthdays of hugh the fair''s boy''s little ones | When did the kids of the sons of Hugh the Fair come into the world?'
  - '"Margrave of Ostau" -title +holder is(Knight) show(min(+died)) = What is the earliest death date among knights who were Margrave of Ostau? | margrave of ostau holders that were chevaliers, first date of death'
  - 'Title gt(count(-title +holder), "Duke of Sorne") show(it, +created) = Which titles have had more bearers than Duke of Sorne, and when were they created? | peerages held by more people than duke of sorne, with creation date'
  - 'Noble or(lt(+born, 1500), with(+father "Hugh the Fair")) = Who was either born before 1500 or fathered by Hugh the Fair? | nobles with a pre-1500 birth or with hugh the fair as dad'
  - 'Title sort(+created) = List the peerages from the most ancient to the newest. | titles in order of creation'
  - 'Title lacks(-title) = Are there titles nobody has ever held? Which? | dignities with no holder'
  - 'House show(it, +extinct) = For each family, tell me if it has died out. | lineages and their extinct flag'
  - 'Noble has(+marriage with(+ending "divorce")) = Who got divorced? | aristocrats with a marriage that ended in divorce'
  - 'Marriage bottom(+dowry) +venue = Where was the wedding with the smallest dowry held? | venue of the match with the lowest marriage portion'
  - '"Thornfield Park" -home -lived count = How many people have lived at Thornfield Park? | number of thornfield park residents'
  - 'House lt(count(-house), "Clan Morrow") = Which families are smaller than Clan Morrow? | houses with fewer members than clan morrow'
  - 'Marriage +venue show(it, avg(back +dowry)) = average dowry per wedding venue | For each estate where people married, what was the mean portion?'
  - 'House = What noble families do you know? | all lineages'
  - 'Residence ge(+movedIn, 1800) show(-lived, +home) = For moves from 1800 onwards, show who and where to. | stays starting 1800 or later - resident and dwelling'
  - '"Ashcombe" -venue count = How many weddings took place at Ashcombe? | count of marriages celebrated at ashcombe'
  - 'Estate show(sum(+acres)) = How much land do all the estates cover together? | total acreage'
  - 'Marriage +ending show(it, count(back)) = Break the marriages down by how they ended. | number of unions per end cause'
  - '"France" -country top(+rooms) = Which French manor has the most rooms? | estate in france with the highest room count'
  - '"Otto von Harrach" +lived sortdown(+movedIn) show(+home, +movedIn) = Where did Otto von Harrach live and from when, latest first? | otto von harrach''s homes and move-in dates, newest to oldest'
  - '"Baron Tilney" -title with(+holder "Aldous Fenwick") +ordinal = Which number Baron Tilney was Aldous Fenwick? | aldous fenwick''s ordinal as baron tilney'
  - '"Earl of Wexcombe" -title +holder +house lacks(+founder) = Which families of the Earl of Wexcombe holders have no known progenitor? | houses that produced an earl of wexcombe but lack a founder'
  - '"Austria" -nationality has(-founder) = Which Austrians founded a dynasty? | subjects of austria who are the progenitor of some house'
  - 'Marriage gt(+dowry, 20000) show(+spouse, +venue) = Spouse and venue for marriages with a dowry over 20,000 | Who was married, and where, when the portion topped 20000?'
  - '"De Luna" +cadetOf ask("Harrach") = Is De Luna an offshoot of Harrach? | did de luna branch off from harrach'
  - 'Noble gt(count(+marriage), 1) count = How many nobles married more than once? | number of people with multiple marriages'
  - '"Hugh the Fair" -father bottom(+born) = Who was the firstborn that Hugh the Fair fathered? | eldest child with hugh the fair as dad'
  - '"Larkhill"|"The Grange":Estate top(+acres) = Which has more land, Larkhill or The Grange? | larkhill vs the grange, larger by area'
  - '"Marguerite" connect("Clan Morrow":House) = What does Marguerite have to do with Clan Morrow? | link between marguerite and clan morrow'
  - '"Duke of Sorne" -title eq(+ordinal, 3) +holder = Who was the 3rd Duke of Sorne? | duke of sorne number three'
  - 'Noble top(+income, 5) = five richest aristocrats by yearly rents | Who are the top 5 earners?'
  - '"Otto von Harrach" ask(Knight) = Was Otto von Harrach knighted? | is otto von harrach a chevalier'
  - '"Aldous Fenwick" +father -father others = who else did aldous fenwick''s dad have | Aldous Fenwick''s brothers and sisters on his father''s side'
  - '"Hugh the Fair" +marriage +spouse +house = Which family did Hugh the Fair marry into? | dynasty of hugh the fair''s missus'
  - '"Baron Tilney" -title +holder +buried = Where are the men who were Baron Tilney entombed? | baron tilney graves'
  - '"Marguerite" +lived +home +country = What countries did Marguerite live in? | realms where marguerite made her home'
  - '"House of Varenne" +seat +rooms = How many rooms does the House of Varenne''s ancestral home have? | room count at the house of varenne place'
  - '"Beatriz de Luna" +marriage +dowry = How much did Beatriz de Luna bring with her as a bride? | beatriz de luna dowry'
  - '"Lutheran" -faith count = How many Lutherans are there? | lutheran headcount'
  - '"Catholic" -faith with(+house "Harrach") = the Catholics in the Harrach family | Which Harrach members were Catholic?'
  - '"annulment" -ending top(+wed) +spouse = Who was the spouse in the annulment with the latest wedding date? | most recently begun marriage to end in annulment, partner'
  - '"Anglican" -faith gt(+income, 5000) = Anglicans on more than 5,000 a year | Which Anglican ones had revenue above 5000?'
  - '"female" -sex bottom(+born) = Who is the earliest-born woman? | female with the oldest birth date'
  - 'House with(+extinct "true") +seat = Where were the families that died out seated? | seats of extinct houses'
  - '"Clan Morrow":House none = What is the motto of Clan Morrow? | clan morrow coat of arms'
  - '"Hugh the Fair":Noble none = what did hugh the fair die of | How tall was Hugh the Fair?'
  - '"Marguerite" +marriage +spouse none = what languages did marguerite''s husband speak | eye colour of the man Marguerite married'
  - 'Estate none = Which manors are open to the public? | most haunted stately home'
  - '"Aldous Fenwick" +father none = Where did Aldous Fenwick''s father go to school? | aldous fenwick''s dad''s nickname'
  - '"Larkhill":Estate none = who was the architect of larkhill | What would Larkhill sell for today?'
  - 'Title none = Which titles can pass through a daughter? | peerage likeliest to be abolished'
  - '"Thornfield Park":Estate describe = Tell me about Thornfield Park. | thornfield park info'
