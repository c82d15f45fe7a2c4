# Model-labelled. The format is described in README.md.
classes:
  Ship: ship | liner | vessel | ocean liner = Aurelia | Empress of Thule | SS Corinna | Belmont | Northern Star | Valparda
  Steamer: Ship > steamer | steamship
  Line: shipping line | company | operator = Blue Pennant | Hanse Atlantik | Northern Star | Orient and Cape | CGT-Sud
  Yard: shipyard | yard | builder = Garvie and Sons | Vulkan Werft | Penhal | Clydebrook
  Port: port | harbour | port city = Belmont | Saint Aubin | Kingsport | Nova Lisa | Halden
  Country: country | nation = Britain | France | Italy | Germany | Norway
  Voyage: voyage | crossing | trip
relations:
  line: Ship > Line; operator | owned by | ~fleet
  yard: Ship > Yard; built by | builder | ~built
  sister: Ship > Ship; sister ship | sister | ~sister of
  largestShip: Line > Ship; largest ship | biggest vessel | ~largest ship of
  busiestPort: Country > Port; busiest port | top port | ~busiest port of
  lineCountry: Line > Country; country | based in | ~has company
  portCountry: Port > Country; country | located in | ~has port
  yardPort: Yard > Port; located in | based in | ~has shipyard
  ship: Voyage > Ship; ship | vessel | ~voyages
  from: Voyage > Port; from | origin | ~departures
  to: Voyage > Port; to | destination | ~arrivals
  tonnage: Ship > number; tonnage | gross tons | grt
  speed: Ship > number; top speed | knots | maximum speed
  days: Voyage > number; duration | days at sea
  passengers: Voyage > number; passengers | people aboard | pax
  depth: Port > number; depth | water depth
  population: Port > number; population | inhabitants
  workers: Yard > number; workforce | employees
  launched: Ship > date; launched | launch year
  lineFounded: Line > date; founded | established
  yardFounded: Yard > date; founded | established
  sailed: Voyage > date; departure date | sailed on
  fate: Ship > text; fate | status = scrapped | sunk | preserved | in service
  trading: Line > text; still trading | active = true | false
  ocean: Port > text; ocean | coast = Atlantic | Pacific | Mediterranean
questions:
  - 'Ship top(+tonnage) = what is the biggest ship in the world | largest liner ever'
  - 'Ship top(+speed) = which liner was the fastest | could you tell me the quickest ship'
  - 'Ship bottom(+speed) +line = who ran the slowest ship | operator of the least speedy liner'
  - 'Ship bottom(+launched) = what is the oldest ship | the first liner ever launched'
  - 'Ship top(+launched) +tonnage = how big is the newest liner | tonnage of the latest vessel'
  - 'Ship bottom(+tonnage) +yard = who built the smallest ship | shipyard of the tiniest liner'
  - 'Port top(+depth) = what is the deepest port | which harbour has the deepest water'
  - 'Port top(+population) +portCountry = which country has the most populous port | the port city with most people is where'
  - 'Yard top(+workers) = what is the biggest shipyard | which yard employs the most people'
  - 'Line bottom(+lineFounded) = what is the oldest shipping line | which operator was set up first'
  - 'Voyage top(+days) +ship = which ship made the longest voyage | vessel on the trip that took most days'
  - 'Voyage bottom(+days) show(+from, +to) = where did the shortest crossing start and end | origin and destination of the quickest trip'
  - 'Line bottom(+lineFounded) -line top(+speed) +tonnage = how big is the fastest ship of the oldest line | tonnage of the quickest liner run by the earliest founded company'
  - 'Yard top(+workers) -yard bottom(+launched) = what was the first ship from the biggest yard | oldest liner built by the largest shipyard'
  - "Ship top(+tonnage) -ship top(+days) +passengers = how many people were on the longest voyage of the biggest ship | passengers on the largest liner's lengthiest trip"
  - 'Yard bottom(+yardFounded) +yardPort +depth = how deep is the port where the oldest shipyard is | water depth at the harbour of the earliest yard'
  - '"Blue Pennant" +largestShip = what is the largest ship of blue pennant | biggest vessel in the blue pennant fleet'
  - '"Hanse Atlantik" +largestShip +speed = how fast is the biggest ship hanse atlantik has | knots of hanse atlantik''s largest ship'
  - '"Blue Pennant" -line bottom(+tonnage) = what is the smallest ship of blue pennant | blue pennant''s tiniest liner'
  - '"France" +busiestPort = what is the busiest port in france | top port of the country of france'
  - '"Italy" +busiestPort +population = how many people live in the busiest port of italy | population of italy''s top port'
  - '"Norway" -portCountry top(+depth) = what is the deepest port in norway | deepest norwegian harbour'
  - 'Line top(+lineFounded) +largestShip = what is the largest ship of the youngest company | biggest vessel of the newest shipping line'
  - '"Aurelia" -largestShip = aurelia is the largest ship of which line | whose biggest vessel is the aurelia'
  - '"Aurelia" +speed = how fast is the aurelia | what is the top speed of the ship aurelia'
  - '"Belmont" +tonnage = how big is the ship belmont | gross tons of the belmont'
  - '"Belmont" +population = how many people live in belmont | population of the port of belmont'
  - '"Belmont" -to +ship = which ships sailed to belmont | liners that arrived at the port of belmont'
  - '"Northern Star" -line count = how many ships does northern star own | size of the northern star fleet in vessels'
  - '"Northern Star" +yard = who built the northern star | which yard did the liner northern star come from'
  - '"Northern Star":Line describe = tell me about the northern star company | what do you know of the shipping line northern star'
  - '"Penhal" +yardFounded = when was penhal founded | year the penhal shipyard was set up'
  - '"CGT-Sud" +lineFounded = when was cgt-sud founded | since when has the company cgt-sud existed'
  - '"Valparda" -ship bottom(+sailed) +to = where did the valparda go on her first voyage | destination of valparda''s earliest trip'
  - '"SS Corinna" -ship show(max(+sailed)) = what is the latest date the ss corinna sailed | most recent departure date of ss corinna'
  - '"Empress of Thule" +yard +yardPort +portCountry = in what country was the empress of thule built | which nation''s shipyard made empress of thule'
  - '"Kingsport" -from +to = where could you sail to from kingsport | destinations out of the port of kingsport'
  - '"Britain" -lineCountry -line top(+speed) = what is the fastest british ship | quickest liner run by a company from britain'
  - '"Aurelia" +sister count = how many sisters does the aurelia have | number of sister ships of aurelia'
  - '"Aurelia" +sister top(+tonnage) +fate = what happened to the biggest sister of the aurelia | fate of aurelia''s largest sister ship'
  - 'Line top(count(-line)) = which company has the most ships | operator with the biggest fleet'
  - 'Yard top(count(-yard)) +yardPort = where is the yard that built the most liners | port of the builder with most ships to its name'
  - 'Ship top(count(-ship)) +launched = when was the ship with the most voyages launched | launch year of the liner that made most trips'
  - '"Orient and Cape" -line show(sum(+tonnage)) = what is the total tonnage of orient and cape | gross tons of all orient and cape ships together'
  - '"Valparda" -ship show(sum(+passengers)) = how many people did the valparda carry altogether | total passengers over valparda''s voyages'
  - 'Steamer show(avg(+speed)) = how fast is the average steamer | mean knots of steamships'
  - 'Ship gt(+speed, "Aurelia") = which ships are faster than the aurelia | liners that could outrun aurelia'
  - 'Ship gt(+tonnage, "Empress of Thule") count = how many ships are bigger than the empress of thule | number of vessels larger than empress of thule'
  - 'Port lt(+depth, "Halden") = what ports are shallower than halden | harbours less deep than the port of halden'
  - '"Valparda"|"SS Corinna":Ship bottom(+launched) = which is older, valparda or ss corinna | which was launched first out of ss corinna and valparda'
  - '"Penhal":Yard gt(+workers, "Clydebrook") ask = is penhal bigger than clydebrook | does penhal employ more people than the clydebrook yard'
  - '"Aurelia":Ship show(diff(+speed, "Valparda")) = how much faster is aurelia than valparda | by how many knots does the aurelia beat the valparda'
  - '"sunk" -fate count = how many sank | number of sunk ones'
  - '"preserved" -fate top(+tonnage) = what is the biggest preserved one | largest liner that has been preserved'
  - '"scrapped" -fate with(+yard "Vulkan Werft") = scrapped ones built by vulkan werft | which vulkan werft ships were broken up'
  - '"Pacific" -ocean top(+depth) = deepest one on the pacific | which pacific harbour is deepest'
  - '"in service" -fate lt(+launched, 1970) = the ones in service from before 1970 | which ships launched earlier than 1970 are still in service'
  - 'Line with(+trading "true") bottom(+lineFounded) = oldest line still trading | which is the earliest company that is still in business'
  - 'Steamer top(+launched) = what was the last steamer | newest steamship'
  - 'Ship lacks(+sister) top(+tonnage) = largest ship without a sister | biggest liner that had no sister ship'
  - 'Port lacks(-yardPort) count = how many ports have no shipyard | count harbours without a yard'
  - 'Ship gt(+speed, 30) = ships faster than 30 knots | which liners could do over 30 knots'
  - 'Ship between(+launched, 1920, 1929) top(+tonnage) = biggest liner of the 1920s | largest ship launched from 1920 to 1929'
  - 'Ship top(+speed, 3) show(it, +line) = the three fastest ships and who ran them | top 3 liners for speed with their operators'
  - '"Garvie and Sons" -yard sort(+launched) = ships by garvie and sons, oldest first | list what garvie and sons built in order of launch'
  - 'Line show(it, sum(-line +tonnage)) = total tonnage of each line | for every company, how many gross tons is its whole fleet'
  - 'Voyage with(+from "Saint Aubin") with(+to "Nova Lisa") +days = how long did it take from saint aubin to nova lisa | days at sea, saint aubin to nova lisa'
  - '"Germany" +busiestPort ask("Halden") = is halden the busiest port in germany | is germany''s top port halden'
  - '"Valparda" +fate ask("sunk") = did the valparda sink | was valparda sunk'
  - "Line +largestShip bottom(+speed) = which is the slowest of the lines' largest ships | among each company's biggest vessel, the one with least speed"
  - 'Ship gt(+tonnage, avg) count = how many ships are bigger than average | number of liners above the mean tonnage'
  - 'Ship none = which ship was the most luxurious | what liner had the most funnels'
  - '"Aurelia":Ship none = who was captain of the aurelia | how much was a ticket on the aurelia'
  - 'Ship top(+speed) none = how much coal did the fastest ship burn | why was the quickest liner so quick'
  - 'Port none = what is the oldest port | which harbour is the foggiest'
  - '"Blue Pennant" +largestShip none = how many cabins does blue pennant''s largest ship have | what colour is the biggest vessel of blue pennant'
  - 'Country none = what is the largest country | most populous nation'
  - '"Belmont":Ship none = how wide is the ship belmont | how many lifeboats did the liner belmont carry'
