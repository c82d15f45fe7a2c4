# Model-labelled. The format is described in README.md.
classes:
  Athlete: athlete | player | sportsperson = Dario Quintero | Maya Lindgren | T. J. Okoro | Kenji Arai | Bea Novak | Phoenix
  Captain: Athlete > captain | skipper
  Team: team | sports team | franchise = Harbor Hawks | Torino Volley | BC Riga | Phoenix | Storm
  Coach: coach | trainer = Walt Brennan | Ilse Roth | Paco Ruiz | Big Sam Adeyemi
  College: college | school | university = Northgate State | UCM | St Brendan College | Lakeside Tech
  City: city | town | hometown = Riga | Osaka | Lagos | Cordoba | Malmo
  Trophy: award | trophy = MVP | Golden Glove | Rookie of the Year | Keller Cup
  Spot: roster place | roster entry | stint
  Pick: draft pick | draft selection
  Win: award win | honor
relations:
  born: Athlete > date; date of birth | dob
  height: Athlete > number; height | height meters | ht
  weight: Athlete > number; weight | mass | wt
  sport: Athlete > text; sport | discipline = basketball | volleyball | hockey | baseball
  hand: Athlete > text; handedness | dominant hand = L | R
  retired: Athlete > text; retired | is retired = true | false
  birthplace: Athlete > City; place of birth | born in | ~people born here
  father: Athlete > Athlete; father | son or daughter of | ~children
  spouse: Athlete > Athlete; spouse | partner | ~spouse of
  college: Athlete > College; educated at | college | ~alumni
  player: Spot > Athlete; player | athlete | ~teams
  team: Spot > Team; team | club | ~roster
  from: Spot > date; from | start
  to: Spot > date; to | end
  shirt: Spot > number; number | jersey number
  position: Spot > text; position | role = guard | goalkeeper | pitcher | centre
  games: Spot > number; appearances | games played | gp
  points: Spot > number; points | pts
  salary: Spot > number; salary | contract value
  drafted: Athlete > Pick; drafted | draft record | ~player picked
  picker: Pick > Team; drafting team | selected by | ~draft picks
  draftYear: Pick > date; draft year | year
  round: Pick > number; round | draft round
  honours: Athlete > Win; awards | honors | ~award winner
  trophy: Win > Trophy; award | trophy | ~winners
  season: Win > date; season | year won
  coach: Team > Coach; head coach | coached by | ~current team
  base: Team > City; location | home city | ~sports teams
  founded: Team > date; founded | inception
  coachHome: Coach > City; birthplace | native of | ~coaches born here
  campus: College > City; campus | located in | ~colleges
  population: City > number; population | residents
questions:
  - '"Dario Quintero" +height = how tall is dario quintero | what does dario quintero stand at'
  - '"Maya Lindgren" +sport = what does maya lindgren play | what game is maya lindgren known for'
  - '"T. J. Okoro" +college = where did t. j. okoro go to uni | t. j. okoro alma mater'
  - '"Kenji Arai" +hand = is kenji arai a lefty or a righty | which arm does kenji arai throw with'
  - '"Harbor Hawks" +coach = who''s in charge of the harbor hawks | harbor hawks gaffer'
  - '"Storm" +base = where do the storm play out of | what town do the storm represent'
  - '"Bea Novak" +father = who''s bea novak''s old man | bea novak dad'
  - '"Dario Quintero" +weight = how heavy is dario quintero | what does dario quintero tip the scales at'
  - '"BC Riga" +founded = what year did bc riga get going | when did bc riga come into being'
  - '"Walt Brennan" +coachHome = where is walt brennan from | where did walt brennan start life'
  - '"Dario Quintero" -player +team = who does dario quintero play for | What sides has Dario Quintero turned out for?'
  - '"Kenji Arai" -player eq(+from, 2014) +team = who did kenji arai sign with in 2014 | Where did Kenji Arai move in 2014?'
  - '"Maya Lindgren" -player with(+team "Torino Volley") +shirt = what did maya lindgren wear for torino volley | Maya Lindgren''s jersey at Torino Volley'
  - '"T. J. Okoro" +drafted +picker = who drafted t. j. okoro | Which franchise took T. J. Okoro in the draft?'
  - '"Bea Novak" +honours +trophy = what has bea novak won | Bea Novak''s silverware'
  - '"MVP" -trophy eq(+season, 2009) -honours = who was mvp in 2009 | 2009 MVP'
  - '"Dario Quintero" -player with(+team "Storm") +from = when did dario quintero join the storm | Dario Quintero arrived at Storm when?'
  - '"Harbor Hawks" -team +player = who has played for the harbor hawks | Harbor Hawks lineup, all time'
  - '"Kenji Arai" -player +position = where on the field does kenji arai play | What does Kenji Arai line up as?'
  - '"BC Riga" -picker eq(+draftYear, 2018) -drafted = who did bc riga pick in 2018 | BC Riga''s 2018 draft class'
  - '"Bea Novak" +father +father +sport = what did bea novak''s dad''s dad play | the game of the pop of Bea Novak''s pop'
  - '"Dario Quintero" +spouse +father +birthplace = hometown of the old man of dario quintero''s wife | Where''s Dario Quintero''s father-in-law from?'
  - '"Maya Lindgren" -player +team +coach = who''s the boss of maya lindgren''s side | Maya Lindgren''s club''s gaffer'
  - '"Kenji Arai" +father -father +height = how tall are kenji arai''s dad''s kids | stature of the offspring of the papa of Kenji Arai'
  - '"Storm" +coach +coachHome +population = how big is the hometown of the storm''s boss | Storm''s manager''s native town''s headcount'
  - '"T. J. Okoro" +spouse +spouse +college = uni of the hubby of t. j. okoro''s missus | Where did T. J. Okoro''s partner''s partner study?'
  - '"Ilse Roth" -coach +base -base = all the sides in the town of ilse roth''s side | Ilse Roth''s outfit''s city''s clubs'
  - '"Phoenix" +college +campus -birthplace = who comes from the town of phoenix''s old school | natives of Phoenix''s uni''s city'
  - '"Bea Novak" +drafted +picker +base = home town of the side that picked bea novak | Where are Bea Novak''s drafters based?'
  - '"Dario Quintero" -father +spouse +born = birthday of dario quintero''s kid''s other half | When was the partner of the child of Dario Quintero born?'
  - '"Kenji Arai" -player +team without(+base "Osaka") = Which of Kenji Arai''s teams are outside Osaka? | clubs kenji arai played for not based in osaka'
  - '"St Brendan College" -college show(it, +drafted +round) = St Brendan College players and the round they went in | In which draft round was each alum of St Brendan College taken?'
  - 'City gt(count(-base), 1) count = How many cities have more than one team? | number of towns with multiple franchises'
  - 'Spot top(+salary) +player = Who landed the fattest contract? | player on the highest-paid stint'
  - 'Spot lacks(+to) with(+team "Storm") +player = Whose Storm stint has no end date? | storm roster entries with the end missing, players'
  - '"Harbor Hawks" +coach -coach sortdown(+founded) = Teams under the Harbor Hawks coach, newest first | list the clubs led by harbor hawks'' trainer from youngest to oldest'
  - 'Team with(+base "Cordoba") show(min(+founded)) = What''s the earliest founding date of a Cordoba team? | first inception among clubs in cordoba'
  - 'Coach has(+coachHome lacks(-base)) = Which coaches come from a town with no team? | trainers born somewhere without a franchise'
  - "City has(-coachHome) show(sum(+population)) = Combined population of the cities that produced a coach | total residents of coaches' birthplaces"
  - '"Harbor Hawks" +base -base others count = How many other teams share a city with the Harbor Hawks? | number of harbor hawks'' crosstown neighbours'
  - 'Coach lacks(-coach) = Which coaches are out of work? | trainers without a team'
  - '"Phoenix":Athlete connect("Big Sam Adeyemi":Coach) = How is the player Phoenix linked with Big Sam Adeyemi? | athlete phoenix to big sam adeyemi, what''s the connection'
  - '"Riga" -birthplace not("Kenji Arai") has(+drafted) = Besides Kenji Arai, which Riga natives got drafted? | drafted players born in riga except kenji arai'
  - 'Spot gt(+points, +games) +player = Who had a stint with more points than games? | players on roster entries where pts exceed gp'
  - '"St Brendan College" -college bottom(+weight) = lightest athlete from St Brendan College | Which St Brendan College alum weighs least?'
  - '"MVP":Trophy describe = What is the MVP? | about mvp'
  - '"Storm" -team +player gt(count(+honours), 2) = Which Storm players have won more than two awards? | storm athletes with over 2 honors'
  - '"Kenji Arai" +drafted +picker ask("BC Riga") = Did BC Riga draft Kenji Arai? | was kenji arai a bc riga pick'
  - 'Team lacks(+founded) = Which teams have no founding date? | franchises missing inception'
  - 'College between(+campus +population, 50000, 200000) = Colleges in towns of 50,000 to 200,000 people | Which schools sit in a city with between 50000 and 200000 residents?'
  - 'College = What colleges are there? | all universities'
  - "Athlete gt(count(-player +team), 3) +college = Where did the players who've had more than three clubs study? | colleges of athletes with over 3 teams"
  - '"Dario Quintero" show(sum(-player +points)) = How many points has Dario Quintero scored in his career? | dario quintero total pts'
  - 'Spot top(ratio(+points, +games)) +player = Who had the best points per game in a single stint? | player with the top pts to gp ratio on one roster entry'
  - 'Athlete +sport show(it, avg(back +height)) = average height by sport | How tall are the athletes of each discipline, on average?'
  - 'Captain with(+retired "false") = Which captains are still playing? | active skippers'
  - 'Athlete with(+hand "L") count = How many southpaws are there? | number of left-handed players'
  - 'Athlete gt(+height, "T. J. Okoro") = Who''s taller than T. J. Okoro? | players that tower over t. j. okoro'
  - 'Trophy top(count(-trophy)) = Which trophy has been handed out most? | award with the most wins'
  - '"Maya Lindgren" -player bottom(+from) +team = What was Maya Lindgren''s first club? | where did maya lindgren start her career'
  - '"Bea Novak" -player +team -team +player others = Who else has played for Bea Novak''s clubs? | bea novak''s teammates'
  - '"Paco Ruiz" -coach -team +player = Who plays for Paco Ruiz? | paco ruiz''s guys'
  - '"Golden Glove" -trophy -honours +college = Which schools produced Golden Glove winners? | golden glove alma maters'
  - '"Dario Quintero" -player +team +base = What cities has Dario Quintero played in? | towns dario quintero''s career took him to'
  - '"UCM" -college +drafted +picker = Who has drafted out of UCM? | teams that picked ucm kids'
  - '"Kenji Arai" +honours with(+trophy "Keller Cup") +season = when did kenji arai lift the keller cup | Kenji Arai''s Keller Cup years'
  - '"pitcher" -position +player = list the pitchers | Who has played pitcher?'
  - '"goalkeeper" -position with(+team "Storm") +player = Storm goalkeepers | Who has been goalkeeper for the Storm?'
  - '"basketball" -sport top(+height) = tallest in basketball | Which basketball player has the greatest height?'
  - '"hockey" -sport gt(+weight, 100) count = How many hockey players are over 100 kilos? | count hockey people heavier than 100'
  - '"volleyball" -sport with(+birthplace "Malmo") = volleyball players from Malmo | Who born in Malmo does volleyball?'
  - '"Dario Quintero":Athlete none = what shoe size is dario quintero | Who is Dario Quintero''s agent?'
  - '"Storm":Team none = what''s the storm''s mascot | When is the next Storm game?'
  - 'Athlete none = Who is injured? | fastest sprinter among the players'
  - '"Maya Lindgren" -player +team none = What colours does Maya Lindgren''s team wear? | stadium of the club maya lindgren plays for'
  - '"Ilse Roth":Coach none = how old is ilse roth | Why was Ilse Roth hired?'
  - '"Lagos" -birthplace none = Which Lagos-born athletes have sponsorship deals? | instagram followers of players from lagos'
  - 'College none = Which college has the lowest tuition? | best school for my son'
