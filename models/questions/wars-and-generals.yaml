# Model-labelled. The format is described in README.md.
classes:
  Person: military person | commander | officer = Marshal Duroy | Ivan Strelkin | Sir Giles Harcourt | Tanaka Gen | Amalia Roth | Wellesby
  Admiral: Person > admiral | naval officer
  War: war | conflict = War of the Two Crowns | Salt War | Third Border War | Winter Rising
  Battle: battle | engagement | action = Battle of Karn | Red Ford | Hill 304 | Ostrava | Cape Sorrel
  Siege: Battle > siege | blockade
  Country: country | power | nation = Prussia | Sweden | Russia | Portugal | Japan
  Place: place | location | town = Ostrava | Narva | Elvas | Wellesby | Port Arden
  Command: military command | command
  Side: combatant group | belligerent entry | participation
  Service: military service | service record
relations:
  born: Person > date; date of birth | born
  died: Person > date; date of death | died
  birthplace: Person > Place; place of birth | born in | ~people born here
  grave: Person > Place; place of burial | buried at | ~interments
  nationality: Person > Country; nationality | allegiance | ~nationals
  father: Person > Person; father | child of | ~children
  spouse: Person > Person; spouse | married to | ~spouse of
  fell: Person > Battle; killed in action at | died in battle | ~notable deaths
  medals: Person > number; decorations | medal count
  service: Person > Service; service | military career | ~military person
  unit: Service > text; unit | branch = cavalry | artillery | infantry | navy
  rank: Service > text; rank | grade = general | colonel | captain | major
  superior: Service > Person; commanding officer | reported to | ~subordinate postings
  enlisted: Service > date; from date | entered service
  commander: Command > Person; military commander | commander | ~commands held
  commands: Battle > Command; commanders | order of battle | ~engagement
  force: Command > Country; military combatant | on behalf of | ~armed forces
  troops: Command > number; strength | troops
  losses: Command > number; casualties | losses
  result: Command > text; result | outcome = victory | defeat | draw
  war: Battle > War; part of | included in event | ~includes events
  site: Battle > Place; location | site | ~events
  fought: Battle > date; date | fought on
  days: Battle > number; duration days | length
  sides: War > Side; combatants | belligerents | ~conflict
  combatant: Side > Country; combatant | party | ~military conflicts
  entered: Side > date; entry date | joined
  start: War > date; start date | outbreak
  end: War > date; end date | ended
  dead: War > number; death toll | total deaths
  treaty: War > Place; peace signed at | treaty location | ~peace treaties
  country: Place > Country; country | contained by | ~contains
  capital: Country > Place; capital | seat | ~capital of
  population: Country > number; population | pop
questions:
  - '"Marshal Duroy" +nationality = whose side was marshal duroy on | what country was marshal duroy from'
  - '"Ivan Strelkin" +fell = what fight cost ivan strelkin his life | in which clash did ivan strelkin go down'
  - '"Red Ford" +war = what was red ford a part of | red ford happened during what'
  - '"Salt War" +dead = how many people were killed in the salt war | salt war body count'
  - '"Winter Rising" +start = when did the winter rising kick off | when did winter rising break out'
  - '"Hill 304" +days = how long did hill 304 drag on | how long was the fighting at hill 304'
  - '"Sir Giles Harcourt" +grave = where is sir giles harcourt''s tomb | where does sir giles harcourt lie'
  - '"Battle of Karn" +site = where did the battle of karn happen | battle of karn on the map'
  - '"Third Border War" +treaty = where did they make peace after the third border war | where was the third border war settled'
  - '"Tanaka Gen" +medals = how decorated was tanaka gen | how many gongs did tanaka gen get'
  - '"Battle of Karn" +commands +commander = who led the armies at the battle of karn | Generals of the Battle of Karn'
  - '"Red Ford" +commands with(+force "Sweden") +commander = who led sweden at red ford | At Red Ford, who was in charge for Sweden?'
  - '"Salt War" +sides +combatant = who fought in the salt war | Which nations were in the Salt War?'
  - '"Marshal Duroy" -commander -commands = where did marshal duroy lead troops | What battles did Marshal Duroy fight?'
  - '"Hill 304" +commands with(+force "Russia") +losses = how many men did russia lose at hill 304 | Russia''s dead and wounded at Hill 304'
  - '"Portugal" -combatant with(-sides "Salt War") +entered = when did portugal get into the salt war | Portugal came into the Salt War when?'
  - '"Ivan Strelkin" +service +superior = who did ivan strelkin serve under | Ivan Strelkin''s boss in the army'
  - '"Amalia Roth" +service eq(+enlisted, 1813) +unit = what did amalia roth join in 1813 | Which arm did Amalia Roth go into in 1813?'
  - '"Japan" -combatant eq(+entered, 1904) -sides = what war did japan get into in 1904 | In 1904 Japan joined which conflict?'
  - '"Cape Sorrel" +commands with(+result "victory") +force = who won at cape sorrel | Which nation came out on top at Cape Sorrel?'
  - '"Marshal Duroy" +father +father +fell = what fight killed marshal duroy''s dad''s dad | the last battle of the old man of Marshal Duroy''s old man'
  - '"Amalia Roth" +spouse +fell +war = what conflict was the fatal fight of amalia roth''s hubby in | Amalia Roth''s husband''s final battle''s war'
  - '"Red Ford" +site +country +capital = main city of the land of red ford''s battlefield | Red Ford''s spot''s nation''s seat of power'
  - '"Ivan Strelkin" +father -father +grave = tombs of the kids of ivan strelkin''s papa | Where do Ivan Strelkin''s dad''s offspring lie?'
  - '"Tanaka Gen" +spouse +spouse +medals = how decorated is the husband of tanaka gen''s wife | Tanaka Gen''s partner''s partner''s gong count'
  - '"Hill 304" +war -war +site = where were the clashes of hill 304''s conflict | Hill 304''s war''s fights'' spots'
  - '"Sir Giles Harcourt" +service +superior +birthplace = hometown of sir giles harcourt''s old boss | Where did the chief of Sir Giles Harcourt come from?'
  - '"Salt War" +treaty +country +population = how many live in the land of the salt war''s peace town | headcount of the nation of the spot where the Salt War was settled'
  - '"Wellesby" -father +spouse +nationality = homeland of wellesby''s kid''s other half | The partner of the child of Wellesby was loyal to whom?'
  - '"Battle of Karn" +commands +commander +spouse = wives of the battle of karn''s top brass | Who were the Battle of Karn''s leaders'' better halves?'
  - 'Country lt(+population, "Prussia") has(-combatant) = Which countries smaller in population than Prussia went to war? | belligerent nations with fewer people than prussia'
  - '"Amalia Roth" +spouse ask = Was Amalia Roth married? | did amalia roth have a husband'
  - '"Third Border War" +sides +combatant count = How many countries took part in the Third Border War? | third border war number of belligerents'
  - 'Battle with(+war "Winter Rising") sort(+fought) = Winter Rising battles in order | List the engagements of the Winter Rising chronologically.'
  - 'Battle count = How many battles are recorded? | total engagements'
  - 'War top(+dead, 3) = three bloodiest wars | Which 3 conflicts killed the most?'
  - '"Marshal Duroy" -superior sortdown(+enlisted) show(-service, +rank) = Who served under Marshal Duroy and at what rank, latest entrants first? | marshal duroy''s subordinates with grade, by entry date descending'
  - 'War gt(+dead, "Third Border War") = Which wars were deadlier than the Third Border War? | conflicts with a toll above the third border war''s'
  - 'Side +combatant top(count(back)) = Which country has been in the most wars? | most frequent belligerent'
  - 'Command show(sum(+troops), avg(+troops)) = total and average strength of all commands | How many troops in all, and how many per command on average?'
  - '"Amalia Roth" +service top(+enlisted) +rank = What was Amalia Roth''s last rank? | grade in amalia roth''s latest service record'
  - '"Red Ford" +war show(+start, +end) = When did the war that included Red Ford begin and end? | outbreak and end dates of red ford''s conflict'
  - 'Person with(+nationality "Russia") sort(+died) show(it, +medals) = Russian officers in order of death, with their decorations | list russia''s commanders and medal count by date of death'
  - "Country show(it, +capital) = Each country with its capital | what's the seat of every power"
  - 'Service with(+unit "navy") count = How many naval service records are there? | count of service in the navy'
  - '"Third Border War" -war show(it, count(+commands +commander)) = How many commanders were at each battle of the Third Border War? | third border war engagements with number of generals'
  - 'Command with(+result "defeat") with(+commander "Sir Giles Harcourt") -commands = Which battles did Sir Giles Harcourt lose? | sir giles harcourt''s defeats'
  - '"Sweden" -force show(-commands, +troops) = How many men did Sweden field in each battle? | engagement and strength for sweden''s commands'
  - "Battle has(-fell is(Admiral)) = In which battles was an admiral killed? | actions that cost a naval officer's life"
  - 'Command +commander show(it, sum(back +losses)) = total casualties per commander | How many men did each leader lose overall?'
  - 'War top(diff(+end, +start)) = Which war lasted longest? | lengthiest conflict'
  - 'Siege gt(+days, 100) = sieges over 100 days | Which blockades went on for more than 100 days?'
  - '"Ostrava":Battle ask(Siege) = Was the battle Ostrava a siege? | is the ostrava engagement a blockade'
  - 'Person has(-commander) lacks(-commander with(+result "defeat")) = Which commanders led in battle and never lost? | officers with a command but no defeat'
  - 'Command top(ratio(+losses, +troops)) -commands = In which battle did a force lose the largest share of its men? | engagement of the command with the worst casualties to strength ratio'
  - 'War with(+sides +combatant "Prussia") with(+sides +combatant "Sweden") = Which wars involved both Prussia and Sweden? | conflicts with sweden and prussia in them'
  - 'Battle between(+fought, 1805, 1815) count = How many battles were fought from 1805 to 1815? | number of actions between 1805 and 1815'
  - 'Place gt(count(-site), 1) = Where was there more than one battle? | locations of multiple engagements'
  - '"Wellesby":Person connect("Salt War":War) = What did the officer Wellesby have to do with the Salt War? | commander wellesby and the salt war, how linked'
  - '"Winter Rising":War describe = What was the Winter Rising? | winter rising summary'
  - '"Tanaka Gen" -commander -commands +war = What wars did Tanaka Gen fight in? | conflicts where tanaka gen led troops'
  - '"Marshal Duroy" -commander -commands +commands +commander others = Who else commanded in Marshal Duroy''s battles? | generals who shared a battlefield with marshal duroy'
  - '"Salt War" -war -fell = Which officers died in the Salt War? | notable salt war dead'
  - '"Portugal" -country -site = What battles were fought on Portuguese soil? | fighting inside portugal'
  - '"Ivan Strelkin" +fell +site = Where did Ivan Strelkin fall? | spot where ivan strelkin was killed in action'
  - '"Wellesby" +service +rank = How high did Wellesby get, what ranks? | what was wellesby in the army'
  - '"colonel" -rank -service = list the colonels | Who has been a colonel?'
  - '"victory" -result with(+force "Prussia") count = How many victories did Prussia have? | prussia win count'
  - '"cavalry" -unit bottom(+enlisted) -service = Who was the first into the cavalry? | earliest cavalry entrant'
  - '"defeat" -result gt(+losses, 10000) +commander = Who suffered a defeat with over 10,000 casualties? | commanders of defeats costing more than 10000 men'
  - '"draw" -result -commands = Which ones ended in a draw? | list the draws by battle'
  - '"Red Ford":Battle none = what was the weather at red ford | Why was Red Ford fought?'
  - 'Battle none = Which battles used tanks? | engagements fought at night'
  - '"Salt War":War none = what caused the salt war | How much did the Salt War cost in money?'
  - '"Marshal Duroy":Person none = what was marshal duroy''s horse called | How tall was Marshal Duroy?'
  - '"Salt War" +sides +combatant none = What currencies did the Salt War''s belligerents use? | flags of the nations in the salt war'
  - 'War none = Which wars could have been avoided? | conflict with the most refugees'
  - '"Ivan Strelkin" +father none = What religion was Ivan Strelkin''s father? | ivan strelkin''s dad''s schooling'
