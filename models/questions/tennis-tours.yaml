# Model-labelled. The format is described in README.md.
classes:
  Player: player | tennis player | pro
  Tournament: tournament | event | tourney
  Major: Tournament > grand slam | major
  Match: match | fixture | tie
  Ranking: ranking | ranking entry | rankings row
  Coach: coach | trainer
relations:
  playerId: Player > number; player id | id | pid
  firstName: Player > text; first name | given name | fname = Iva | Mateo | Grace | Anders | Noor
  lastName: Player > text; last name | surname | lname = Petrakis | Del Rio | Strong | Lindqvist | Osei | Marlow
  country: Player > text; country | nationality | ioc = Spain | Sweden | Australia | Greece
  hand: Player > text; hand | plays | dominant hand = L | R
  born: Player > date; birth date | dob | born
  height: Player > number; height | ht
  earnings: Player > number; career earnings | prize money won | winnings
  coach: Player > Coach; coach | coach id | trained by | ~coaches
  coachName: Coach > text; name | coach name | full name = Boris Hadek | Tina Roux | Paul Ekwueme | Carmen Soler
  tournamentId: Tournament > number; tournament id | id | tourney no
  title: Tournament > text; name | tournament name | title = Adriatic Open | Marlow | W100 Tarvis | Harbour City Masters | Classic
  surface: Tournament > text; surface | court type = clay | grass | hard
  tour: Tournament > text; tour | circuit = ATP | WTA | ITF
  purse: Tournament > number; prize fund | purse | total prize money
  draw: Tournament > number; draw size | field size | draw
  tournament: Match > Tournament; tournament | tourney id | played at | ~matches
  winner: Match > Player; winner | winner id | won by | ~wins
  loser: Match > Player; loser | loser id | lost by | ~losses
  round: Match > text; round | stage = final | semifinal | quarterfinal | R32
  played: Match > date; match date | played on | dt
  minutes: Match > number; minutes | duration | match length
  aces: Match > number; aces | ace count
  ranked: Ranking > Player; player | player ref | ~rankings
  rank: Ranking > number; rank | position | pos
  points: Ranking > number; ranking points | points | pts
questions:
  - 'Player +country show(it, count(back)) = number of players per country | How many pros does each nationality have?'
  - 'Match with(+round "final") +winner +lastName = Surnames of everyone who has won a final | which players have taken a title match? last names'
  - 'Match without(+round "final") show(avg(+minutes)) = How long does a match last on average, finals aside? | mean duration of non-final matches'
  - "Player bottom(+born) show(+firstName, +lastName) = What's the full name of the oldest player? | first and last name of the pro with the earliest dob"
  - 'Coach +coachName = list the coaches | Who are all the trainers?'
  - 'Match +round top(avg(back +minutes)) = Which round has the longest matches on average? | stage with the highest mean duration'
  - 'Ranking top(+points) +ranked +lastName = Who has the most ranking points? Surname only. | last name of the player on the highest pts'
  - 'Match with(+round "final") none = Who umpired the finals? | crowd size at each final'
  - 'Player lacks(-ranked) count = How many players are unranked? | count pros with no ranking entry'
  - "Player lacks(+coach) +lastName = Which players don't have a coach? | surnames of uncoached pros"
  - 'Player ge(+earnings, 1000000) count = How many players have made at least 1 million? | number of pros with winnings of 1,000,000 or more'
  - 'Match top(+played) show(+winner +lastName, +loser +lastName) = Winner and loser surnames for the most recent match | who beat whom in the latest match, last names'
  - 'Tournament lacks(+surface) +title = Which tournaments have no surface listed? | events missing court type'
  - 'Tournament without(+surface "clay") top(+purse) +title = What''s the richest tournament not played on clay? | non-clay event with the biggest prize fund'
  - '"Adriatic Open" -title -tournament show(sum(+minutes), sum(+aces)) = Total minutes played and total aces at the Adriatic Open | add up match length and ace count for adriatic open'
  - 'Ranking le(+rank, 10) sort(+rank) show(+rank, +ranked +lastName) = Show rank and surname for positions 10 or better, in order. | rankings up to number ten, ascending, with position and last name'
  - 'Ranking lacks(+rank) count = How many ranking rows have no position? | count ranking entries where rank is null'
  - 'Tournament sortdown(+purse) +title = tournament names from biggest purse to smallest | List the events in descending order of prize fund.'
  - 'Match with(+winner +country "Spain") with(+loser +country "Sweden") count = How many times has a Spaniard beaten a Swede? | count matches with a winner from Spain and a loser from Sweden'
  - 'Tournament with(+tour "WTA") count = How many WTA events are there? | wta tournament count'
  - 'Coach lacks(-coach) count = How many coaches have no player? | number of trainers coaching nobody'
  - 'Match between(+played, 2020, 2022) top(+aces, 3) +tournament +title = At which tournaments were the three matches with the most aces between 2020 and 2022? | events of the top 3 matches by ace count, played 2020 to 2022'
  - 'Ranking eq(+rank, 1) +ranked +earnings = How much has the world number one earned? | career winnings of the player ranked 1'
  - "Player eq(+playerId, 104925) show(+lastName, +country) = surname and nationality of player 104925 | What's the last name for pid 104925 and where are they from?"
  - "Tournament show(min(+draw)) = What's the smallest draw size? | min field size across events"
  - 'Player or(gt(+height, 195), with(+hand "L")) +lastName = players who are taller than 195 or left-handed | Give me surnames of lefties, plus anyone over 195 cm.'
  - 'Player with(-winner +round "final") show(+lastName, +coach +coachName) = Surname and coach name of players who''ve won a final | for each winner of a final, last name and who coaches them'
  - 'Coach top(count(-coach -winner)) +coachName = Whose players have won the most matches? | coach with the highest number of wins by their players'
  - 'Player with(+hand "L") count = How many lefties are there? | number of left-handed players'
  - 'Tournament +surface show(it, avg(back +draw)) = average draw size by surface | For each court type, how big is the field on average?'
  - 'Coach between(count(-coach), 2, 4) +coachName = Which coaches look after two to four players? | trainers with between 2 and 4 pros'
  - 'Coach none = Which coach charges the most? | trainers who used to play professionally'
  - 'Player with(+country "Australia") show(sum(+earnings)) = How much have the Australians won between them? | total career earnings of players from Australia'
  - 'Match top(+minutes) +tournament +title = Where was the longest match played? | tournament of the match with the most minutes'
  - 'Match le(+played, 2019-06-30) count = How many matches were played on or before 30 June 2019? | match count up to 2019-06-30'
  - 'Tournament lacks(+tour) ask = Are there tournaments that belong to no tour? | any events with the circuit missing'
  - 'Tournament ends(+title, "Open") show(+title, +draw) = Name and draw size of tournaments whose name ends in Open | events ending with "open", title and field size'
  - 'Ranking bottom(+rank) +points = How many points does the top-ranked player have? | pts on the best ranking position'
  - '"Osei" -lastName +playerId = What''s Osei''s player id? | pid for osei'
  - 'Player lacks(-loser) has(-winner) +lastName = Who has won matches and never lost one? | surnames of players with wins but no losses'
  - '"Petrakis" -lastName -winner sortdown(+aces) show(+played, +aces) = Dates and ace counts of Petrakis''s wins, most aces first | matches won by petrakis in descending order of aces, show date and aces'
  - '"Del Rio" -lastName -winner +loser +lastName = Who has Del Rio beaten? | surnames of del rio''s victims'
  - '"Strong" -lastName -loser +winner +lastName = Who has beaten Strong? | players strong lost to'
  - '"Tina Roux" -coachName -coach +lastName = Who does Tina Roux work with? | tina roux''s players'
  - '"Lindqvist" -lastName +coach +coachName = Who trains Lindqvist? | lindqvist coach'
  - '"Osei" -lastName -winner +tournament +surface = On which surfaces has Osei won a match? | court types of osei''s wins'
  - '"Boris Hadek" -coachName -coach -ranked +rank = Where are Boris Hadek''s players ranked? | ranking positions of those coached by boris hadek'
  - '"Classic" -title -tournament +winner +country = Which countries had a match winner at the Classic? | nationalities of players who won matches at classic'
  - '"Marlow" -title +surface = What''s Marlow played on? | marlow court type'
  - '"Marlow" -lastName +height = How tall is Marlow? | marlow ht'
  - '"Harbour City Masters" -title -tournament with(+round "final") +winner +lastName = Who won the Harbour City Masters? | surname of the winner of the harbour city masters final'
  - '"W100 Tarvis" -title -tournament with(+round "final") eq(+played, 2023) +loser +lastName = Who was runner-up at W100 Tarvis in 2023? | loser of the 2023 w100 tarvis final'
  - 'Player with(+firstName "Iva") with(+lastName "Petrakis") +born = When was Iva Petrakis born? | iva petrakis dob'
  - 'Player with(+firstName "Mateo") with(+lastName "Del Rio") -winner count = How many matches has Mateo Del Rio won? | mateo del rio win total'
  - 'Match with(+winner +lastName "Strong") with(+loser +lastName "Osei") ask = Has Strong ever beaten Osei? | did osei ever lose to strong'
  - 'Player top(count(-winner with(+tournament +surface "clay"))) +lastName = Who has the most wins on clay? | surname of the player winning the most clay matches'
  - "Player gt(count(-loser), count(-winner)) +lastName = Who has lost more than they've won? | players with more losses than wins"
  - 'Player top(ratio(count(-winner), count(-loser))) +lastName = Who has the best win to loss ratio? | player with the most wins per defeat'
  - '"Strong"|"Lindqvist" -lastName top(+earnings) +lastName = Who has earned more, Strong or Lindqvist? | lindqvist vs strong, higher career winnings'
  - 'Player with(-winner +tournament +surface "grass") with(-winner +tournament +surface "clay") +lastName = Who has won matches on both grass and clay? | players with a clay win and a grass win'
  - '"Adriatic Open" -title ask(Major) = Is the Adriatic Open a grand slam? | adriatic open, is it a major'
  - 'Major show(+title, +purse) = Name and prize money for each grand slam | list the majors by name with their purse'
  - 'Player has(-winner +tournament is(Major)) gt(+born, 2002) +lastName = Which players born after 2002 have won a match at a major? | surnames of grand slam match winners with dob later than 2002'
  - 'Tournament isnt(Major) gt(+purse, 2500000) +title = Non-slam events paying over 2.5 million | Aside from the majors, which tournaments have a prize fund above 2,500,000?'
  - 'Player +hand show(it, avg(back +height)) = average height by playing hand | How tall are players on average for each dominant hand?'
  - "Player +firstName top(count(back)) = What's the most common first name on tour? | given name shared by the most players"
  - 'Player gt(+height, avg) with(+country "Greece") +lastName = Among players taller than the overall average, which are Greek? | surnames of above-average-height pros who come from Greece'
  - 'Match gt(+minutes, 180) +tournament show(+title, count(back)) = For each tournament name, how many matches went past 180 minutes? | count of matches longer than 180 min by event title'
  - 'Tournament with(+tour "ATP"|"WTA") with(+surface "grass") +title = grass events on the ATP or WTA tour | Which wta or atp tournaments are played on grass?'
  - 'Tournament eq(+tournamentId, 580) -tournament count = How many matches were played in tournament 580? | match count for tourney no 580'
  - 'Tournament top(ratio(+purse, +draw)) +title = Which event offers the most prize money per player in the draw? | tournament with the highest purse divided by draw size'
  - 'Player top(+earnings, 5) show(+lastName, +earnings) = five highest earners, with surname and amount | Show last name and career earnings for the top 5 by prize money won.'
  - '"Grace" -firstName -ranked lt(+rank, 50) ask = Is Grace ranked better than 50? | is grace''s ranking position a number under 50'
  - "Player +country top(sum(back +earnings)) = Which country's players have earned the most in total? | nationality with the largest combined winnings"
  - '"Petrakis" -lastName none = What racket does Petrakis use? | how fast is petrakis''s serve'
  - '"Adriatic Open" -title none = How much are tickets for the Adriatic Open? | who will win the next adriatic open'
  - '"Osei" -lastName -loser none = Why did Osei lose those matches? | double faults in osei''s defeats'
  - 'Player none = Who is the heaviest player? | pros with the most instagram followers'
  - 'Tournament with(+surface "hard") none = Which hard court tournaments have a roof? | tv broadcasters for hard court events'
