# Model-labelled. The format is described in README.md.
classes:
  Series: series | comic | title | comic book = Night Heron | Tales of the Rim | Captain Zero | Moth | Unit 88 | The Long Dark
  Manga: Series > manga | japanese comic
  Character: character | figure = Captain Zero | Doctor Vane | Moth | Pip | Iron Widow | Lady Ash
  Villain: Character > villain | bad guy
  Creator: creator | cartoonist | person = Mina Okada | Jules Ferrand | Stan Kowal | R. T. Bell | Ada Nwosu
  Publisher: publisher | publishing house | imprint = Anvil | Red Kite Comics | Editions Lune | KDM
  Issue: issue | instalment | edition
relations:
  publisher: Series > Publisher; publisher | published by | ~publishes
  writer: Series > Creator; writer | written by | ~wrote
  artist: Series > Creator; artist | drawn by | ~drew
  spinoff: Series > Series; spin-off of | derived from | ~has spin-off
  appears: Character > Series; appears in | featured in | ~features
  debut: Character > Series; first appearance | earliest appearance | ~introduced
  createdBy: Character > Creator; created by | creator | ~created
  enemy: Character > Character; enemy | fights | ~enemy of
  greatestFoe: Character > Character; greatest enemy | worst foe | ~greatest enemy of
  bestSeller: Publisher > Series; best-selling series | biggest hit | ~best-selling series of
  issueOf: Issue > Series; series | issue of | ~issues
  volumes: Series > number; volumes | volume count
  seriesSales: Series > number; copies sold | sales
  issueSales: Issue > number; copies sold | sales
  pages: Issue > number; pages | page count
  height: Character > number; height | height cm
  strength: Character > number; strength | power rating
  age: Creator > number; age | years old
  staff: Publisher > number; staff | employees
  began: Series > date; started | launched | first published
  founded: Publisher > date; started | founded
  released: Issue > date; release date | cover date
  genre: Series > text; genre | category = superhero | horror | western | romance
  status: Series > text; status | run state = ongoing | finished | cancelled
  gender: Character > text; gender | sex = F | M
questions:
  - 'Series top(+volumes) = what is the longest series ever | which comic has the most volumes'
  - 'Series bottom(+volumes) +writer = who wrote the shortest series | writer of the comic with fewest volumes'
  - 'Series top(+seriesSales) = what is the most popular comic in the world | could you tell me which series sold the most'
  - 'Series bottom(+began) = what was the first comic | oldest series of all'
  - 'Series top(+began) +publisher = who publishes the newest series | publisher of the latest comic'
  - 'Character top(+height) = who is the tallest character | tallest figure in all of comics'
  - 'Character bottom(+height) +strength = how strong is the shortest character | power rating of the least tall figure'
  - 'Character top(+strength) +createdBy = who came up with the strongest character | creator of the most powerful figure'
  - 'Villain bottom(+strength) = who is the weakest villain | feeblest bad guy there is'
  - 'Creator top(+age) = who is the oldest creator | eldest cartoonist'
  - 'Creator bottom(+age) -artist = what has the youngest cartoonist drawn | comics with art by the youngest creator'
  - 'Publisher top(+staff) = what is the biggest publisher | largest publishing house in the world'
  - 'Publisher bottom(+founded) -publisher count = how many series does the oldest publisher have | number of comics from the earliest founded imprint'
  - 'Issue top(+pages) +issueOf = which series had the longest issue | the thickest issue belongs to what comic'
  - "Publisher top(+staff) -publisher bottom(+began) +volumes = how long is the oldest series of the biggest publisher | volume count of the largest imprint's first comic"
  - 'Series top(+volumes) -appears top(+strength) +height = how tall is the strongest character in the longest series | height of the mightiest figure in the comic with most volumes'
  - 'Creator top(+age) -writer top(+began) = what is the latest series written by the oldest creator | newest comic the eldest cartoonist wrote'
  - "Series bottom(+began) -issueOf top(+released) +pages = how long is the latest issue of the oldest series | page count of the first comic's newest instalment"
  - '"Anvil" +bestSeller = what is the best-selling series of anvil | anvil''s biggest hit'
  - '"KDM" +bestSeller +artist = who draws the biggest hit of kdm | artist on kdm''s best-selling series'
  - '"Anvil" -publisher bottom(+seriesSales) = what is the worst selling series of anvil | which anvil comic sold the fewest copies'
  - '"Iron Widow" +greatestFoe = who is the greatest enemy of iron widow | iron widow''s worst foe'
  - '"Pip" +greatestFoe +height = how tall is pip''s worst foe | height of the greatest enemy of the character pip'
  - '"Iron Widow" +enemy top(+strength) = who is the strongest enemy of iron widow | most powerful character iron widow fights'
  - '"Doctor Vane" -greatestFoe = whose greatest enemy is doctor vane | who has doctor vane as their worst foe'
  - '"Lady Ash" +debut = where did lady ash first appear | earliest appearance of lady ash'
  - '"Doctor Vane" +debut +writer = who wrote the series where doctor vane first appeared | writer of doctor vane''s first appearance'
  - 'Character top(+strength) +greatestFoe = who is the worst foe of the strongest character | greatest enemy of the mightiest figure'
  - 'Publisher bottom(+staff) +bestSeller = what is the biggest hit of the smallest publisher | best-selling series of the imprint with fewest staff'
  - '"Night Heron" -debut count = how many characters first appeared in night heron | number of figures the night heron series introduced'
  - '"Moth" +volumes = how long is the moth series | how many volumes of moth are there'
  - '"Moth" +height = how tall is moth | height of the character moth'
  - '"Captain Zero" +writer = who writes captain zero | writer of the comic captain zero'
  - '"Captain Zero" +appears = what is captain zero in | series featuring the character captain zero'
  - '"Captain Zero" -appears = who is in captain zero | characters of the series called captain zero'
  - '"Moth":Character describe = tell me about the character moth | what is known about moth, the figure'
  - '"Editions Lune" +founded = when did editions lune start | founding year of the publisher editions lune'
  - '"Unit 88" +began = when did unit 88 start | launch year of the comic unit 88'
  - '"Unit 88" -issueOf bottom(+released) +issueSales = how many copies did the first issue of unit 88 sell | sales of unit 88''s earliest instalment'
  - '"Pip" +appears +publisher = who publishes the comics with pip in them | which imprints put out pip stories'
  - '"Mina Okada" -writer +artist = who has drawn for mina okada | artists on the series mina okada wrote'
  - '"The Long Dark" +spinoff +began = when did the series the long dark came out of begin | launch of the comic that the long dark is a spin-off of'
  - '"Lady Ash" +enemy count = how many enemies does lady ash have | number of characters lady ash fights'
  - 'Character top(count(+enemy)) = who has the most enemies | character that fights the most others'
  - 'Series top(count(-spinoff)) +publisher = who publishes the series with the most spin-offs | imprint of the comic that spawned most spin-offs'
  - 'Creator top(count(-createdBy)) +age = how old is the person who created the most characters | age of the cartoonist with most figures to their name'
  - '"Pip" +enemy +enemy = who are the enemies of pip''s enemies | characters fought by those pip fights'
  - '"Red Kite Comics" -publisher show(sum(+seriesSales)) = how many copies has red kite comics sold altogether | total sales of all red kite comics series'
  - '"Tales of the Rim" -issueOf show(sum(+pages)) = how many pages is tales of the rim in total | page count of every tales of the rim issue put together'
  - 'Manga show(avg(+volumes)) = how long is the average manga | mean number of volumes for japanese comics'
  - 'Character gt(+strength, "Doctor Vane") = who is stronger than doctor vane | characters more powerful than doctor vane'
  - 'Series lt(+began, "Night Heron") count = how many series are older than night heron | number of comics launched before night heron'
  - 'Creator lt(+age, "Stan Kowal") = who is younger than stan kowal | cartoonists not as old as stan kowal'
  - '"Unit 88"|"The Long Dark":Series top(+volumes) = which is longer, unit 88 or the long dark | of the long dark and unit 88, what ran to more volumes'
  - '"Anvil":Publisher gt(+staff, "KDM") ask = is anvil bigger than kdm | does anvil employ more people than kdm'
  - '"Ada Nwosu":Creator show(diff(+age, "Jules Ferrand")) = how much older is ada nwosu than jules ferrand | age gap between ada nwosu and jules ferrand'
  - '"western" -genre count = how many westerns are there | number of cowboy comics'
  - '"horror" -genre top(+volumes) = what is the longest horror one | horror series with the most volumes'
  - '"cancelled" -status with(+publisher "Anvil") = the cancelled ones from anvil | which comics did anvil axe'
  - '"romance" -genre bottom(+began) +artist = who drew the first romance | artist of the oldest love story comic'
  - '"ongoing" -status gt(+volumes, 20) = ongoing ones with more than twenty volumes | which series still running are past 20 volumes'
  - 'Character with(+gender "F") top(+strength) = who is the strongest woman | most powerful female character'
  - 'Manga top(+seriesSales) +volumes = how long is the most popular manga | volumes of the japanese comic that sold most copies'
  - 'Character lacks(+enemy) = who has no enemies | characters that fight nobody'
  - 'Series lacks(-appears is(Villain)) count = how many series have no villain | count comics without a bad guy'
  - 'Series gt(+seriesSales, 1000000) = series that sold over 1 million copies | which comics have sales above 1,000,000'
  - 'Series top(+seriesSales, 10) = ten best selling comics of all time | top 10 series by copies sold'
  - '"R. T. Bell" -writer sort(+began) = series r. t. bell wrote, oldest first | list the comics written by r. t. bell in order of launch'
  - 'Publisher show(it, count(-publisher)) = how many series does each publisher have | comic count per imprint'
  - '"Pip" +greatestFoe ask("Lady Ash") = is lady ash the greatest enemy of pip | is pip''s worst foe lady ash'
  - '"Doctor Vane":Character ask(Villain) = is doctor vane a villain | is doctor vane one of the bad guys'
  - '"Jules Ferrand":Creator connect("Iron Widow":Character) = what has jules ferrand to do with iron widow | link between jules ferrand and iron widow'
  - 'Character none = who is the fastest character | which figure is the smartest'
  - 'Series none = what is the funniest comic | which series won the most awards'
  - '"Iron Widow":Character none = how old is iron widow | what is iron widow''s real name'
  - 'Series top(+volumes) none = how much does the longest series cost | what language is the comic with most volumes in'
  - '"Pip" +greatestFoe none = where does pip''s greatest enemy live | why does the worst foe of pip hate him'
  - 'Creator none = who is the richest cartoonist | which creator is the tallest'
  - '"Moth":Series none = will the moth series get a sequel | what age is the comic moth suitable for'
