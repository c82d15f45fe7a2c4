# Model-labelled. The format is described in README.md.
classes:
  Studio: studio | developer | game company
  Indie: Studio > indie studio | independent developer
  Game: game | video game | title
  Expansion: Game > expansion | dlc | add-on
  Platform: platform | system | console
  Release: release | edition | sku
  Review: review | critic review | write-up
relations:
  studioId: Studio > number; id | studio id
  studioName: Studio > text; name | studio name | company = Red Fern Games | Pixelwerk | Ember | 9Lives Interactive | Studio Kaze
  country: Studio > text; country | hq country | based in = Poland | Japan | Canada | Sweden | Finland
  founded: Studio > date; founded | year established | est
  staff: Studio > number; employees | headcount | team size
  parent: Studio > Studio; parent company | owned by | ~subsidiaries
  title: Game > text; title | name | game name = Hollow Tide | Ember | Star Freight 2 | Moss and Iron | RX Rally
  studio: Game > Studio; developer | developed by | ~games
  genre: Game > text; genre | category = RPG | shooter | puzzle | racing | strategy
  multiplayer: Game > text; multiplayer | online play | mp flag = true | false
  engine: Game > text; engine | game engine | tech = Unity | Unreal | Godot
  budget: Game > number; budget | development cost | dev spend
  playtime: Game > number; playtime | hours to beat | length hrs
  platformName: Platform > text; name | platform name = PC | Switch | PS5 | Xbox One | iOS
  maker: Platform > text; manufacturer | vendor = Sony | Nintendo | Microsoft | Apple
  launched: Platform > date; launch date | introduced
  game: Release > Game; game | game id | ~releases
  platform: Release > Platform; platform | released on | ~catalogue
  date: Release > date; release date | street date | rel dt
  price: Release > number; price | msrp | retail price
  units: Release > number; units sold | sales | copies
  size: Release > number; download size | install size | gb
  reviewed: Review > Game; game | review of | ~reviews
  outlet: Review > text; outlet | publication | source = PlayWeekly | Joypad | Critical Hit | GameDesk
  score: Review > number; score | rating | mark
questions:
  - 'Review or(lt(+score, 4), with(+outlet "Joypad")) count = How many reviews are from Joypad or scored under 4? | count write-ups that either gave less than four or ran in joypad'
  - 'Game gt(count(-game +platform), 1) +title = Which games are on more than one platform? | titles released on multiple systems'
  - 'Platform top(+launched) +maker = Who makes the newest platform? | manufacturer of the most recently launched console'
  - 'Game ends(+title, "Rally") +title = Which game titles end in "Rally"? | games with a name ending with rally'
  - 'Platform between(avg(-platform +price), 20, 40) +platformName = On which platforms is the average price between 20 and 40? | systems whose mean msrp is 20 to 40'
  - 'Studio with(+country "Finland") ask = Are there any Finnish studios? | do we have a developer from finland'
  - 'Platform starts(+platformName, "Xbox") +launched = When did the platforms starting with Xbox launch? | introduction dates for consoles whose name begins "Xbox"'
  - 'Game show(+title, count(-game)) = How many releases does each game have? Show titles. | title and number of editions'
  - 'Review with(+reviewed +engine "Godot") ask = Has any Godot game been reviewed? | are there reviews of anything built in godot'
  - '"Pixelwerk" -studioName -studio show(+title, +genre) = List Pixelwerk''s games with their genre. | pixelwerk titles and what kind of game each is'
  - 'Platform gt(+launched, 2015) sort(+launched) +platformName = Platforms launched after 2015, in launch order | list the post-2015 systems from oldest to newest'
  - '"Red Fern Games" -studioName -parent +studioName = Which studios does Red Fern Games own? | red fern games subsidiaries'
  - 'Release count = How many releases are there in total? | sku count'
  - 'Platform +maker show(it, count(back)) = How many platforms does each manufacturer have? | console count by vendor'
  - 'Game top(+playtime, 3) +title = Which three games take longest to finish? | top 3 titles by hours to beat'
  - 'Platform with(+maker "Sony") +platformName = Which consoles does Sony make? | sony platforms'
  - 'Review lacks(+outlet) count = How many reviews have no publication listed? | count write-ups missing a source'
  - 'Studio show(+studioName, +staff) = Studio names and headcounts | List each developer with how many people it employs.'
  - 'Review top(+score) +reviewed +title = Which game got the single highest review score? | title that received the best mark in any review'
  - 'Review without(+reviewed +genre "RPG") show(avg(+score)) = What''s the average review score for games that aren''t RPGs? | mean rating, excluding rpg titles'
  - 'Platform top(+launched) -platform count = How many releases does the newest platform have? | number of skus on the latest system'
  - 'Game is(Expansion) show(+title, +playtime) = How long is each expansion? Give titles too. | dlc names with hours to beat'
  - 'Platform bottom(count(-platform)) +platformName = Which platform has the fewest releases? | system with the smallest catalogue'
  - 'Studio top(count(-studio)) +studioName = Which studio has made the most games? | most prolific developer'
  - 'Studio bottom(+founded) show(+studioId, +studioName) = ID and name of the oldest studio | which developer was established first, with its id'
  - 'Release bottom(+units) +game +title = Which game had the worst selling release? | title of the sku with the fewest copies sold'
  - "Review +outlet show(it, avg(back +score)) = What's the average score from each outlet? | mean mark by publication"
  - 'Game eq(count(-game), 1) count = How many games have exactly one release? | number of titles with just 1 edition'
  - 'Review eq(+score, 10) +reviewed none = Who composed the music for the games that scored 10? | age ratings of titles given a ten'
  - '"Hollow Tide" -title -reviewed show(+outlet, +score) = Who reviewed Hollow Tide and what did they give it? | hollow tide scores by publication'
  - 'Studio has(+parent) top(count(-studio)) +studioName = Of the studios with a parent company, which has the most games? | subsidiary with the largest number of titles'
  - 'Platform show(min(+launched)) = When did the first platform launch? | earliest console introduction date'
  - 'Game is(Expansion) -reviewed count = How many reviews are of expansions? | count dlc write-ups'
  - 'Studio ge(+founded, 2018) -studio +title = What games come from studios founded in 2018 or later? | titles by developers established since 2018'
  - 'Studio lacks(+staff) +studioName = Which studios have no headcount on file? | developers with team size missing'
  - 'Studio ends(+studioName, "Interactive") count = How many studio names end with Interactive? | count developers whose name finishes in "interactive"'
  - 'Studio count = How many studios are there? | number of game companies'
  - 'Platform lt(avg(-platform +size), 5) +platformName = On which platforms is the average download under 5 GB? | systems where mean install size is below five'
  - 'Platform +platformName = Which platforms are covered? | list the systems'
  - 'Review lt(+score, 5) none = What did the reviews under 5 complain about? | names of the journalists who gave less than five'
  - "Studio lacks(+parent) +studioName = Which studios aren't owned by anyone? | developers with no parent company"
  - '"Moss and Iron" -title -game +platform +platformName = What can I play Moss and Iron on? | moss and iron platforms'
  - '"Switch" -platformName -platform +game +title = I''ve got a Switch, what games are there for it? | switch titles'
  - '"RX Rally" -title +studio +country = Which country is RX Rally from? | where''s the developer of rx rally based'
  - '"Star Freight 2" -title -game +date = When did Star Freight 2 come out? | star freight 2 release dates'
  - '"Studio Kaze" -studioName -studio -game +platform +platformName = Which systems does Studio Kaze ship on? | platforms with a studio kaze game'
  - '"Hollow Tide" -title +studio +parent +studioName = Who owns the makers of Hollow Tide? | parent company of hollow tide''s developer'
  - '"Critical Hit" -outlet +reviewed +title = What has Critical Hit covered? | games reviewed by critical hit'
  - '"Ember" -title +studio +studioName = Who made Ember? | developer of the game ember'
  - '"Ember" -studioName +staff = How many people work at Ember? | ember headcount'
  - '"Star Freight 2" -title -game with(+platform +platformName "PS5") +price = How much is Star Freight 2 on PS5? | star freight 2 ps5 msrp'
  - '"Hollow Tide" -title -game show(sum(+units)) = How many copies has Hollow Tide sold across all platforms? | hollow tide total sales'
  - '"RX Rally" -title with(+multiplayer "true") ask = Does RX Rally have multiplayer? | can I play rx rally online with friends'
  - '"Moss and Iron" -title with(-game +platform +platformName "iOS") ask = Is Moss and Iron on iOS? | did moss and iron get an ios release'
  - '"Pixelwerk" -studioName ask(Indie) = Is Pixelwerk an indie? | does pixelwerk count as an independent developer'
  - 'Studio is(Indie) with(+country "Poland") lt(+staff, 20) +studioName = Polish indies with fewer than twenty people | Which independent developers in Poland have under 20 staff?'
  - 'Game isnt(Expansion) top(+budget) +title = Not counting DLC, which game cost the most to make? | biggest budget title excluding expansions'
  - 'Game with(+multiplayer "false") with(+genre "shooter") +title = Which shooters are single-player only? | shooter games with no online play'
  - 'Game top(sum(-game +units), 10) +title = What are the ten best-selling games? | top 10 titles by total copies'
  - 'Game ge(avg(-reviewed +score), 8.5) +title = Which games average at least 8.5 in reviews? | titles with mean critic score 8.5 or better'
  - 'Game lacks(-reviewed) +title = Which games has nobody reviewed? | unreviewed titles'
  - "Game lacks(-game) count = How many games haven't been released? | count titles with no release on any platform"
  - 'Game with(-game +platform +platformName "PC") without(-game +platform +platformName "PS5") +title = Which games are on PC but not PS5? | pc titles with no ps5 version'
  - 'Game with(-game +platform +maker "Sony") with(-game +platform +maker "Nintendo") +title = Which games came out on both Sony and Nintendo hardware? | titles available for a nintendo system and a sony one'
  - 'Game with(+title "Ember"|"RX Rally") top(+budget) +title = Which cost more to develop, Ember or RX Rally? | rx rally vs ember, bigger budget'
  - "Game +engine top(count(back)) = What's the most used engine? | which tech are most games built on"
  - 'Game +genre show(it, avg(back +budget)) = average budget per genre | What does a game of each category cost to make, on average?'
  - 'Release top(times(+price, +units)) show(+game +title, +platform +platformName) = Which game and platform had the release with the highest price times units sold? | top grossing sku, title and system'
  - 'Release eq(+date, 2022-11) +game +title = What came out in November 2022? | games with a release dated 2022-11'
  - 'Release eq(+date, 2021) +platform show(+platformName, count(back)) = How many releases did each platform get in 2021? | 2021 sku counts by system name'
  - 'Game gt(+budget, avg) with(+engine "Unity"|"Unreal") +title = Which games with an above-average budget use Unity or Unreal? | titles costing more than the average game and built in unreal or unity'
  - 'Studio between(+founded, 1990, 1999) with(+country "Japan") +studioName = Studios founded in the 1990s that are Japanese | which developers set up between 1990 and 1999 are based in japan'
  - '"Hollow Tide" -title none = What are the system requirements for Hollow Tide? | will there be a sequel to hollow tide'
  - '"9Lives Interactive" -studioName none = Who is the CEO of 9Lives Interactive? | is 9lives interactive hiring'
  - 'Game none = Which game has the most players online right now? | hardest game'
  - 'Platform none = Which console should I buy? | platform with the best battery life'
