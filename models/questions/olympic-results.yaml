# Model-labelled. The format is described in README.md.
classes:
  Athlete: athlete | competitor | olympian = Lena Vogt | Kip Rotich | Maria do Carmo Silva | Jordan | Yuki Hara | Tom Ashby
  Nation: country | nation | team | noc = Kenya | Norway | Jordan | Brazil | GBR
  Games: games | olympics | edition = Valdora 2012 | XXIV Olympiad | Northfjord 1994 | Centennial
  WinterGames: Games > winter games | winter olympics
  Event: event | competition | contest = 100m freestyle | marathon | K-2 500 | long jump | giant slalom
  TeamEvent: Event > team event | team competition
  Sport: sport | discipline = swimming | athletics | alpine skiing | canoe sprint | fencing
  Result: result | entry | performance | start
relations:
  represents: Athlete > Nation; represents | country | noc | ~athletes
  sex: Athlete > text; sex | gender = F | M
  born: Athlete > date; date of birth | born | dob
  height: Athlete > number; height | ht cm
  weight: Athlete > number; weight | body mass | wt kg
  coach: Athlete > Athlete; coached by | trainer | ~coaches
  population: Nation > number; population | inhabitants
  continent: Nation > text; continent | region = Africa | Europe | Asia | South America
  host: Games > Nation; host country | hosted by | ~hosted
  opening: Games > date; opening ceremony | start date | opened
  closing: Games > date; closing ceremony | end date | closed
  cost: Games > number; cost | total budget | spend
  tickets: Games > number; tickets sold | attendance | spectators
  sport: Event > Sport; sport | part of | ~events
  introduced: Event > date; first held | olympic debut | introduced
  indoor: Sport > text; indoor | held indoors = true | false
  athlete: Result > Athlete; athlete | competitor | ~results
  event: Result > Event; event | contested in | ~entries
  games: Result > Games; games | edition | ~results recorded
  medal: Result > text; medal | medal type = gold | silver | bronze
  place: Result > number; place | final rank | pos
  time: Result > number; time | finishing time | secs
  points: Result > number; points | score | pts
  outcome: Result > text; status | result code = finished | DNF | DSQ
questions:
  - '"Northfjord 1994" +host +population = How many people live in the country that hosted Northfjord 1994? | population of the northfjord 1994 host'
  - '"Kenya" -represents with(+sex "F") count = How many women have competed for Kenya? | female Kenyan athlete count'
  - '"Lena Vogt" -coach with(+represents "Brazil") = Which Brazilians does Lena Vogt coach? | athletes from brazil trained by lena vogt'
  - '"marathon":Event ask(TeamEvent) = Is the marathon a team event? | marathon - team competition or not'
  - '"GBR" -represents show(it, +height, +weight) = List the GBR athletes with height and weight. | how tall and how heavy is each competitor for gbr'
  - '"Norway" -represents sort(+born) = Norwegian athletes from oldest to youngest | Order Norway''s olympians by birth date, earliest first.'
  - 'Athlete with(+sex "M") top(+height) = Who''s the tallest man? | male competitor with the greatest ht'
  - '"giant slalom" -event with(+outcome "DSQ") ask = Has anyone been disqualified in the giant slalom? | any DSQ results in giant slalom'
  - '"marathon" -event bottom(+time, 3) show(+athlete, +time) = Three fastest marathon runs, with athlete and time | who ran the 3 quickest marathon results and in what time'
  - '"canoe sprint" -sport bottom(+introduced) = What''s the oldest canoe sprint event? | first canoe sprint competition to make its olympic debut'
  - '"Jordan" -host ask = Has Jordan ever hosted the games? | any olympics held by jordan?'
  - '"Jordan" +height = How tall is Jordan? | jordan ht cm'
  - '"marathon" -event with(+medal "gold") +athlete = Who has won the marathon? | marathon gold medallists'
  - 'Games without(+host +continent "Europe") = Which games weren''t hosted by a European country? | olympics with a host outside Europe'
  - '"Brazil" -host top(+cost) = What was Brazil''s most expensive Olympics? | costliest games hosted by brazil'
  - '"Yuki Hara" +coach +represents = What country is Yuki Hara''s coach from? | noc of the person who trains yuki hara'
  - 'Games show(it, +host, +opening) = List each games with its host and opening date. | all editions, who hosted and when they started'
  - 'Games lacks(-games) = Which editions have no results loaded? | games without any result'
  - '"Kip Rotich" connect("Centennial":Games) = What''s Kip Rotich''s connection to the Centennial games? | how do kip rotich and centennial relate'
  - "Athlete lacks(+represents) count = How many athletes don't represent any country? | count of competitors with no noc"
  - '"athletics" -sport lt(+introduced, "K-2 500") = Which athletics events were introduced before the K-2 500? | athletics contests with an earlier debut than k-2 500'
  - '"Norway" -host ask("Centennial") = Did Norway host the Centennial? | was centennial held in norway'
  - '"Lena Vogt" -coach -athlete has(+medal) count = How many medals have the athletes Lena Vogt coaches won? | medal count for lena vogt''s trainees'
  - 'Games gt(+tickets, 5000000) bottom(+opening) = What was the first Olympics to sell more than 5 million tickets? | earliest games with attendance over 5,000,000'
  - '"Brazil" -represents ask("Maria do Carmo Silva") = Does Maria do Carmo Silva compete for Brazil? | is maria do carmo silva Brazilian'
  - 'Athlete +represents top(count(back)) = Which country has sent the most athletes? | nation with the largest number of olympians'
  - '"100m freestyle":Event none = What are the rules of the 100m freestyle? | who''s the favourite for the next 100m freestyle'
  - 'Nation +continent show(it, count(back)) = countries per continent | How many nations are there in each region?'
  - '"Valdora 2012" -games with(+medal "gold") +athlete +represents = Which countries won gold at Valdora 2012? | nations with an olympic champion at valdora 2012'
  - 'Result with(+athlete +represents "Kenya") with(+medal "silver") count = How many silvers has Kenya won? | kenya silver medal tally'
  - 'Games lacks(+cost) = games with no cost figure | For which Olympics is the total budget missing?'
  - '"XXIV Olympiad" +closing = When did the XXIV Olympiad end? | xxiv olympiad closing ceremony'
  - '"Jordan":Athlete show(diff(+weight, "Tom Ashby")) = How much heavier is Jordan than Tom Ashby? | weight gap between jordan and tom ashby'
  - '"Centennial" +host -host others = Which other games did the host of the Centennial put on? | other olympics in the same country as centennial'
  - 'Nation or(lt(+population, 1000000), lt(count(-represents), 5)) = countries with under 1 million people or fewer than five athletes | Which nations have a population below 1,000,000, or less than 5 competitors?'
  - '"Valdora 2012" -games +athlete count = How many athletes took part in Valdora 2012? | number of different competitors at valdora 2012'
  - 'Nation lacks(-represents -athlete has(+medal)) = Which countries have never won a medal? | medal-less nations'
  - 'Games none = Which Olympics had the best weather? | games with the largest tv audience'
  - 'Nation le(+population, "Norway") has(-host) = Which host countries have no more people than Norway? | nations that have hosted and whose population is at most norway''s'
  - 'WinterGames show(sum(+tickets)) = How many tickets have the Winter Olympics sold in total? | combined attendance of all winter games'
  - 'Games gt(+cost, "Northfjord 1994") top(+opening) = What''s the latest games that cost more than Northfjord 1994? | most recent edition with spend above northfjord 1994''s'
  - 'Sport with(+indoor "false") = outdoor sports | Which disciplines aren''t held indoors?'
  - '"100m freestyle" +sport with(+indoor "true") ask = Is the 100m freestyle part of an indoor sport? | does 100m freestyle belong to a discipline held indoors'
  - 'Games gt(+tickets, avg) = Which games drew bigger crowds than average? | olympics with above-mean tickets sold'
  - 'Sport show(it, count(-sport)) = How many events does each sport have? | event count by discipline'
  - '"fencing" -sport is(TeamEvent) count = How many team events are there in fencing? | number of fencing team competitions'
  - 'Event without(-event +outcome "DNF") = Events that have never had a DNF | In which competitions has nobody ever failed to finish?'
  - '"GBR" -represents show(min(+weight), avg(+weight)) = lowest and average weight in the GBR squad | What''s the minimum body mass among gbr athletes, and the mean?'
  - '"giant slalom" +sport -sport others = What other events are in the same sport as giant slalom? | giant slalom''s sister events'
  - 'Event eq(+introduced, 1984) = Which events made their debut in 1984? | contests first held 1984'
  - 'Result with(+games "Northfjord 1994") with(+outcome "DNF") +athlete = Who failed to finish at Northfjord 1994? | northfjord 1994 DNF athletes'
  - 'Athlete bottom(+weight) -athlete +event = What events did the lightest athlete enter? | competitions of the olympian who weighs least'
  - '"Kip Rotich" describe = Tell me about Kip Rotich. | kip rotich profile'
  - '"Tom Ashby" -athlete +games count = How many Olympics has Tom Ashby been to? | tom ashby, number of games attended'
  - '"Lena Vogt" -athlete +event +sport = What sport does Lena Vogt do? | lena vogt''s discipline'
  - '"Yuki Hara" -athlete +games +host = In which countries has Yuki Hara competed? | hosts of the games yuki hara went to'
  - '"swimming" -sport -event +athlete = Who are the swimmers? | everyone who has competed in swimming'
  - '"Centennial" -games +athlete +represents = Which countries were at the Centennial? | nations taking part in centennial'
  - '"Kip Rotich" -athlete +medal = What medals does Kip Rotich have? | kip rotich''s silverware, which medal types'
  - '"Maria do Carmo Silva" +represents +continent = What continent is Maria do Carmo Silva from? | region of maria do carmo silva''s team'
  - 'Athlete top(count(-athlete with(+medal "gold"))) = Who has won the most golds? | athlete with the highest gold medal count'
  - 'Nation top(count(-represents -athlete has(+medal)), 5) = top five countries by total medals | Which 5 nations have won the most medals?'
  - 'Result with(+games "Valdora 2012") with(+medal "gold") +athlete +represents ask("Kenya") = Did Kenya win any gold at Valdora 2012? | was kenya among the gold medal nations of valdora 2012'
  - '"long jump" -event with(+games "Valdora 2012") eq(+place, 4) +athlete = Who came 4th in the long jump at Valdora 2012? | valdora 2012 long jump, athlete in place four'
  - '"Kip Rotich" -athlete with(+event "marathon") show(min(+time)) = What''s Kip Rotich''s best marathon time? | fastest time by kip rotich in the marathon'
  - '"Yuki Hara" -athlete show(+games, +event, +place) = Show Yuki Hara''s games, events and placings. | for each yuki hara result - edition, competition, final rank'
  - '"Norway" -represents -athlete +medal show(it, count(back)) = Break down Norway''s medals by type. | how many of each medal has norway won'
  - 'Athlete with(-athlete +medal "gold") with(-athlete +medal "bronze") = Who has both a gold and a bronze? | athletes who won bronze as well as gold'
  - 'Athlete gt(count(-athlete +event +sport), 1) = Who has competed in more than one sport? | olympians in multiple disciplines'
  - '"Lena Vogt"|"Yuki Hara":Athlete top(+born) = Who''s younger, Lena Vogt or Yuki Hara? | yuki hara or lena vogt, who was born later'
  - 'Games top(ratio(+cost, +tickets)) = Which games cost the most per ticket sold? | highest spend per spectator, which olympics'
  - 'Games isnt(WinterGames) between(+opening, 1980, 2000) = non-winter games that opened between 1980 and 2000 | Leaving out the winter olympics, which editions started from 1980 to 2000?'
  - 'Result ge(+points, 9.5) +athlete = Who has scored 9.5 or better? | athletes with a result of at least 9.5 pts'
  - 'Nation gt(count(-host), 1) = Which countries have hosted more than once? | multiple-time host nations'
  - 'Athlete gt(+born, 2000) has(-athlete le(+place, 8)) = Athletes born after 2000 who have placed in the top eight | Who has a final rank of 8 or better and a birth date later than 2000?'
  - '"Tom Ashby":Athlete none = Who sponsors Tom Ashby? | what town was tom ashby born in'
  - '"Valdora 2012":Games none = What was the mascot of Valdora 2012? | how many volunteers worked at valdora 2012'
  - 'Result with(+outcome "DSQ") none = What were the reasons for the disqualifications? | which judge signed off each DSQ result'
  - '"Kenya" -represents none = Which Kenyan athletes are injured? | shoe sizes of kenya''s competitors'
  - 'Nation none = Which country has the highest GDP? | what percentage of countries will medal next time'
