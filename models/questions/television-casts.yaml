# Model-labelled. The format is described in README.md.
classes:
  Person: actor | person | performer = Nina Castell | Omar Reyes | Dot Whitlock | Lee Sang-min | Freddie Marsh | Josephine
  Comedian: Person > comedian | comic
  Show: tv program | series | show = Harbour Lights | Unit 9 | The Pemberton Files | Josephine | Neighbours Above | Static
  Sitcom: Show > sitcom | situation comedy
  Character: character | tv character = Inspector Vane | Aunt Mo | Dr. Ellis Crane | Zed | Captain Biscuit
  Episode: episode | instalment = Pilot | The Long Night | S03E07 | Homecoming
  Network: network | channel | broadcaster = NTV | Channel Six | Beacon | Northstar Television
  City: city | place = Cardiff | Toronto | Seoul | Melbourne | Leeds
  Role: regular appearance | role | casting
  Marriage: marriage | union
relations:
  born: Person > date; date of birth | born
  height: Person > number; height | height cm
  gender: Person > text; gender | sex = female | male
  birthplace: Person > City; place of birth | birthplace | ~people born here
  parent: Person > Person; parents | child of | ~children
  partner: Marriage > Person; spouse | partner | ~spouse s
  wed: Marriage > date; from | date married
  cast: Show > Role; regular cast | cast | ~series
  actor: Role > Person; actor | performer | ~starring roles
  character: Role > Character; character | part | ~appeared in tv program
  from: Role > date; from | first appearance
  to: Role > date; to | last appearance
  kind: Role > text; performance type | billing = lead | recurring | voice | guest
  fee: Role > number; fee per episode | pay
  appearances: Role > number; episodes credited | appearance count
  creator: Show > Person; program creator | created by | ~programs created
  network: Show > Network; original network | broadcaster | ~programs
  setting: Show > City; narrative location | setting | ~setting of
  spinoff: Show > Show; spun off from | parent series | ~spin offs
  genre: Show > text; genre | category = crime | soap | animation | medical
  status: Show > text; status | production status = running | cancelled | ended
  premiere: Show > date; air date of first episode | premiere
  seasons: Show > number; number of seasons | seasons
  runtime: Show > number; running time | episode length | mins
  series: Episode > Show; series | part of | ~episodes
  writer: Episode > Person; writer | written by | ~episodes written
  aired: Episode > date; air date | first broadcast
  viewers: Episode > number; viewers | audience
  job: Character > text; occupation | character occupation = detective | nurse | barman
  charParent: Character > Character; fictional parent | character parents | ~fictional children
  hq: Network > City; headquarters | based in | ~networks
questions:
  - '"Harbour Lights" +network = what channel is harbour lights on | where can i watch harbour lights'
  - '"Unit 9" +creator = who came up with unit 9 | whose idea was unit 9'
  - '"The Pemberton Files" +setting = where does the pemberton files take place | what town is the pemberton files about'
  - '"Static" +premiere = when did static start | when did static first come on tv'
  - '"Aunt Mo" +job = what does aunt mo do for a living | aunt mo''s line of work'
  - '"Omar Reyes" +birthplace = where''s omar reyes from | omar reyes hometown'
  - '"The Long Night" +viewers = how many people tuned in to the long night | the long night ratings'
  - '"Neighbours Above" +status = is neighbours above still on or axed | what''s happening with neighbours above, ended or going'
  - '"Homecoming" +writer = who penned homecoming | whose script is homecoming'
  - '"Unit 9" +genre = what sort of show is unit 9 | unit 9 is what type of thing'
  - '"Inspector Vane" -character +actor = who plays inspector vane | Who is the face of Inspector Vane?'
  - '"Nina Castell" -actor with(-cast "Harbour Lights") +character = who does nina castell play in harbour lights | Nina Castell''s part on Harbour Lights'
  - '"Zed" -character with(-cast "Static") +actor = who is zed on static | In Static, who portrays Zed?'
  - '"Dot Whitlock" -actor -cast = what has dot whitlock been in | Where have I seen Dot Whitlock on TV?'
  - '"Unit 9" +cast +actor = who''s in unit 9 | Stars of Unit 9'
  - '"Lee Sang-min" -partner +partner others = who is lee sang-min married to | Lee Sang-min''s wife'
  - '"Harbour Lights" +cast eq(+from, 2004) +actor = who joined harbour lights in 2004 | New faces on Harbour Lights in 2004'
  - '"Freddie Marsh" -actor with(-cast "The Pemberton Files") +to = when did freddie marsh leave the pemberton files | Freddie Marsh quit The Pemberton Files when?'
  - '"Captain Biscuit" -character -cast = what show is captain biscuit from | Captain Biscuit appears in what?'
  - '"Omar Reyes" -partner eq(+wed, 1999) +partner others = who did omar reyes marry in 1999 | Omar Reyes''s 1999 bride'
  - '"Pilot" +series +creator +birthplace = hometown of the brains behind pilot''s show | Where''s the maker of the series of Pilot from?'
  - '"Nina Castell" +parent +parent +born = birthdays of nina castell''s folks'' folks | When were the grandparents of Nina Castell born?'
  - '"Aunt Mo" -character +actor +height = how tall is the lady who does aunt mo | Aunt Mo''s actress''s stature'
  - '"Static" +spinoff +spinoff +network = channel of the mother show of static''s mother show | Who aired the original of the series that Static came out of?'
  - '"Zed" +charParent -charParent +job = what do the kids of zed''s on-screen folks do | Zed''s mum and dad''s offspring''s jobs in the story'
  - '"Unit 9" +creator -creator +genre = what sorts of stuff are the shows of unit 9''s maker | Unit 9''s mastermind''s programmes'' types'
  - '"Omar Reyes" -partner +partner others +parent = who are the folks of omar reyes''s missus | Omar Reyes''s in-laws'
  - '"Homecoming" +writer -parent +gender = are the kids of homecoming''s scribe boys or girls | sex of Homecoming''s author''s little ones'
  - '"The Long Night" +series +network +hq = home base of the station of the long night''s show | The Long Night''s programme''s channel operates out of where?'
  - '"Dot Whitlock" -parent +parent +birthplace = where do the mum and dad of dot whitlock''s kid hail from | Dot Whitlock''s child''s parents'' native towns'
  - 'Show +network show(it, count(back)) = How many shows does each channel have? | programs per broadcaster'
  - 'Marriage with(+partner "Freddie Marsh") count = How many times has Freddie Marsh been married? | freddie marsh number of marriages'
  - '"Dot Whitlock" -partner show(max(+wed), min(+wed)) = Dates of Dot Whitlock''s latest and earliest weddings | when did dot whitlock last marry, and when first'
  - 'Character with(+job "detective") -character top(+fee) +actor = Who got paid most per episode to play a detective? | actor in the highest-fee detective role'
  - 'Person lacks(+height) = Whose height is missing? | performers with no height'
  - '"Nina Castell" +birthplace ask("Seoul") = Is Nina Castell from Seoul? | was nina castell born in seoul'
  - '"Pilot" +series ask("The Pemberton Files") = Is Pilot an episode of The Pemberton Files? | does pilot belong to the pemberton files'
  - 'Person has(-creator) show(it, sum(-creator +seasons)) = For everyone who created a show, how many seasons have their shows run in total? | series creators with summed seasons'
  - 'City top(count(-hq), 3) = Top three cities by number of networks | Which 3 places host the most broadcasters?'
  - 'Marriage count = How many marriages are on record? | total unions'
  - '"Freddie Marsh" -actor eq(+from, 2011) -cast +runtime = How long are the episodes of the show Freddie Marsh joined in 2011? | running time of freddie marsh''s series, role starting 2011'
  - 'Show gt(+premiere, 2010) with(+spinoff "Static") count = How many Static spin-offs launched after 2010? | count series spun off from static premiering later than 2010'
  - '"Omar Reyes" -partner top(+wed) +partner others = Who is Omar Reyes''s most recent wife? | omar reyes latest spouse'
  - 'Person with(+gender "female") has(-partner) = Which actresses have been married? | women with a marriage'
  - '"Zed" show(+job, +charParent) = What''s Zed''s job and who are his parents? | zed occupation and fictional parent'
  - '"Channel Six" connect("Aunt Mo":Character) = What has Channel Six got to do with Aunt Mo? | channel six aunt mo link'
  - '"Harbour Lights" -spinoff -series count = How many episodes do the Harbour Lights spin-offs have? | episode count across offshoots of harbour lights'
  - 'Show lacks(-series) = Which series have no episodes listed? | shows without any instalment'
  - 'Role between(+to, 1990, 1999) count = How many roles ended in the 1990s? | castings with a last appearance from 1990 to 1999, count'
  - '"The Long Night" show(+viewers, +aired) = How many watched The Long Night and when was it on? | the long night audience and air date'
  - 'Marriage between(+wed, 2000, 2005) +partner = Who got married between 2000 and 2005? | spouses in weddings from 2000 to 2005'
  - 'Sitcom top(+seasons) = longest-running sitcom | Which situation comedy has the most seasons?'
  - 'Character gt(count(-character +actor), 1) = Which characters have been played by more than one actor? | tv characters with multiple performers'
  - '"Unit 9" -series top(+viewers) = most watched Unit 9 episode | Which instalment of Unit 9 drew the biggest crowd?'
  - 'Comedian lacks(-actor) = Which comedians never had a TV role? | comics with no casting'
  - 'Show with(+cast +actor "Nina Castell") with(+cast +actor "Omar Reyes") = What have Nina Castell and Omar Reyes both been in? | shows with nina castell as well as omar reyes'
  - '"Beacon" -network show(avg(+runtime)) = average episode length on Beacon | How many minutes do Beacon''s shows run on average?'
  - 'Show lt(+seasons, "Static") sort(+premiere) = Shows with fewer seasons than Static, oldest first | list series shorter-lived in seasons than static by premiere date'
  - '"Harbour Lights" +cast top(+appearances) +character = Which Harbour Lights character had the role with most episodes? | harbour lights part with the top appearance count'
  - '"Josephine":Show describe = Tell me about the series Josephine. | josephine tv show info'
  - '"Dot Whitlock" -actor -cast +cast +actor others = Who has Dot Whitlock acted with? | dot whitlock co-stars'
  - '"Lee Sang-min" -actor -cast +network = What channels has Lee Sang-min been on? | broadcasters that aired lee sang-min''s shows'
  - '"Dr. Ellis Crane" +charParent -character +actor = Who plays Dr. Ellis Crane''s parents? | actors behind dr. ellis crane''s mom and dad'
  - '"Static" +cast +character = Who are the people in the story of Static? | static characters'
  - '"Josephine" -writer +series = What shows has Josephine written for? | series with scripts by josephine'
  - '"Captain Biscuit" -character with(+kind "voice") +actor = who does the voice of captain biscuit | Captain Biscuit is voiced by whom?'
  - '"soap" -genre = list the soaps | Which ones are a soap?'
  - '"cancelled" -status with(+network "NTV") count = How many did NTV axe? | number of cancelled ntv shows'
  - '"crime" -genre top(+premiere) = newest crime show | Which crime one started most recently?'
  - '"nurse" -job count = How many nurses are there? | nurse count'
  - '"lead" -kind gt(+fee, 50000) +actor = leads earning over 50,000 an episode | Who got more than 50000 per episode as a lead?'
  - '"Harbour Lights":Show none = who sings the harbour lights theme song | Will Harbour Lights get a reboot?'
  - '"Nina Castell":Person none = nina castell net worth | What awards has Nina Castell won?'
  - '"Homecoming":Episode none = who directed homecoming | What happens in Homecoming?'
  - '"Zed" -character +actor none = what car does the guy who plays zed drive | Where did Zed''s actor go to drama school?'
  - 'Show none = Which shows have subtitles? | series with the biggest budget'
  - '"NTV":Network none = how much is an ntv subscription | Who owns NTV?'
  - 'Character none = Which characters get killed off? | most hated tv character'
