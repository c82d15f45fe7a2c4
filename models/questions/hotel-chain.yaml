# Model-labelled. The format is described in README.md.
classes:
  Hotel: hotel | property | site
  Resort: Hotel > resort | holiday resort
  Room: room | guest room | unit
  Suite: Room > suite
  Guest: guest | customer | client
  Booking: booking | reservation | stay
relations:
  hotelName: Hotel > text; name | hotel name | property name = Harbour View | The Linden | Grand Meridian | Summit | Casa Azul
  city: Hotel > text; city | town | location = Lisbon | Vienna | Dublin | Krakow | Nice
  stars: Hotel > number; stars | star rating | class
  opened: Hotel > date; opened | opening date | open since
  refurbished: Hotel > date; last refurbished | renovation date | refit dt
  pool: Hotel > text; has pool | pool | swimming pool = yes | no
  hotel: Room > Hotel; hotel | property | ~rooms
  roomCode: Room > text; room code | room no | door label = A101 | B214 | PH-2 | C330
  rate: Room > number; nightly rate | rack rate | price per night
  size: Room > number; size | area sqm | floor area
  sleeps: Room > number; max occupancy | capacity | max pax
  view: Room > text; view | outlook | view type = sea | garden | street | courtyard
  guestId: Guest > number; id | guest id | customer no
  firstName: Guest > text; first name | given name | fname = Marta | Kenji | Olu | Hannah | Diego
  lastName: Guest > text; last name | surname | lname = Novak | Tanaka | Adeyemi | Brandt | Summit
  nationality: Guest > text; nationality | country | home country = France | Japan | Brazil | Canada
  tier: Guest > text; loyalty tier | membership level | tier = gold | silver | basic
  points: Guest > number; loyalty points | points balance | pts
  guest: Booking > Guest; guest | booked by | ~bookings
  room: Booking > Room; room | room booked | ~reservations
  checkIn: Booking > date; check in | arrival date | date from
  nights: Booking > number; nights | length of stay | los
  amount: Booking > number; amount | total charge | bill total
  status: Booking > text; status | booking state | res status = confirmed | cancelled | no-show | completed
  channel: Booking > text; channel | booking source | booked via = website | phone | agency | walk-in
questions:
  - "Booking show(max(+checkIn)) = What's the latest arrival date we have on the books? | max check in date"
  - '"Harbour View" -hotelName -hotel show(+roomCode, +sleeps) = List the rooms at Harbour View and how many each sleeps. | harbour view room numbers with max occupancy'
  - 'Hotel or(ge(+stars, 5), with(+pool "yes")) +hotelName = Which hotels have a pool or at least 5 stars? | properties rated five stars and up, or else with somewhere to swim'
  - 'Hotel +hotelName = What are our hotels called? | list all property names'
  - 'Guest +nationality show(it, count(back)) = How many guests do we have from each country? | customer counts by nationality'
  - 'Booking lacks(+checkIn) count = how many reservations are missing an arrival date | Count bookings with no check-in recorded.'
  - 'Guest with(+lastName "Novak") +firstName = First names of the guests called Novak? | I''ve got a Novak at the desk, what given names do we have under that surname'
  - 'Hotel show(+hotelName, count(-hotel -room)) = For each hotel, show its name and the number of bookings. | reservations per property'
  - 'Guest show(sum(+points)) = How many loyalty points are outstanding across all guests? | total points balance'
  - 'Booking top(+nights) show(+nights, +checkIn) = How many nights was the longest stay and when did it begin? | length and arrival date of the longest booking'
  - 'Guest top(sum(-guest +amount), 3) show(+firstName, +lastName) = Who are our three biggest spenders? First and last names please. | given name and surname of top 3 customers by total billed'
  - 'Hotel lt(+stars, 4) count = How many of our hotels have fewer than four stars? | number of properties below 4 star'
  - 'Room +view show(it, count(back)) = room count by view type | How many rooms are there with each kind of outlook?'
  - 'Hotel ge(+stars, 4) lt(+opened, 1990) +hotelName = Which hotels with 4 or more stars opened before 1990? | pre-1990 properties rated at least four stars'
  - 'Hotel count = How many hotels are in the chain? | no. of properties'
  - 'Booking top(+nights) none = What was the purpose of the trip for the longest stay? | what did the longest booking order from room service'
  - 'Booking +channel top(count(back)) = How do most of our reservations come in? | most common booking source'
  - "Room ge(+sleeps, 4) bottom(+rate) show(+roomCode, +rate) = What's the cheapest room that sleeps at least four, and its price? | need a room for 4 or more people, lowest rate, give me room no and rate"
  - 'Room gt(+rate, 1000) ask = Do we have any rooms over 1,000 a night? | is there a room with rack rate above 1000'
  - 'Hotel bottom(count(-hotel)) show(+hotelName, +city) = Name and city of the hotel with the fewest rooms | which property is smallest by room count and what town is it in'
  - 'Room show(avg(+sleeps)) = How many people does a room sleep on average? | avg max pax'
  - 'Guest or(gt(+points, 20000), with(+tier "gold")) +lastName = Surnames of guests who are gold or have over 20,000 points | anyone with more than 20000 pts or gold membership, last names'
  - 'Room is(Suite) show(+roomCode, +size) = How big is each suite? Include the room code. | suite numbers and floor areas'
  - 'Guest lacks(+tier) count = How many customers have no loyalty tier? | count guests whose membership level is empty'
  - 'Booking lacks(+amount) +guest +lastName = Last names of guests who have a booking with no charge recorded | whose reservations are missing the bill total, surnames only'
  - 'Hotel gt(diff(+refurbished, +opened), 30) +hotelName = Which hotels had their last refurbishment more than 30 years after opening? | properties with over 30 years between opening and latest refit'
  - 'Guest between(count(-guest), 2, 5) count = How many guests have between two and five bookings? | number of customers with 2 to 5 reservations'
  - 'Room with(+view "sea") +roomCode = Which rooms look out on the ocean? | sea view rooms'
  - 'Room sort(+rate) +roomCode = List room codes from cheapest to dearest. | rooms ordered by nightly rate ascending'
  - '"A101" -roomCode +rate = How much is a night in A101? | a101 rack rate'
  - 'Hotel sort(+opened) show(+hotelName, +opened) = Hotel names and opening dates, oldest first | list the properties in the order they opened, with the date'
  - "Guest top(+points) +guestId = What's the id of the guest with the most points? | customer no with highest loyalty balance"
  - "Guest show(min(+points), max(+points)) = lowest and highest points balance | What's the minimum and the maximum number of loyalty points a guest holds?"
  - '"The Linden" -hotelName -hotel none = Which rooms at The Linden are wheelchair accessible? | the linden rooms with a bathtub'
  - '"Grand Meridian" -hotelName -hotel count = How many rooms does the Grand Meridian have? | grand meridian room count'
  - 'Room bottom(ratio(+rate, +size)) show(+roomCode, +hotel +hotelName) = Which room is cheapest per square metre, and in which hotel? | room code and property name with the lowest rate to size ratio'
  - 'Guest lacks(-guest) show(+firstName, +lastName) = First and last names of customers who never booked | guests without any reservation, given name and surname'
  - 'Room starts(+roomCode, "PH") show(+roomCode, +rate) = Show code and price for rooms whose code starts with PH. | room numbers beginning "PH" and what they cost per night'
  - 'Hotel with(+pool "yes") top(+refurbished) +hotelName = Of the hotels with a pool, which was renovated most recently? | most freshly refurbished property that has a swimming pool'
  - 'Guest eq(count(-guest), 1) without(+nationality "France") count = How many non-French guests have booked exactly one stay? | count customers with just 1 reservation, leaving out those from France'
  - 'Booking with(+room +roomCode "B214") +status show(it, count(back)) = Break down the bookings for B214 by status. | room b214, number of reservations in each state'
  - '"Tanaka" -lastName -guest +room +hotel +hotelName = Which of our hotels has Tanaka booked? | properties where mr tanaka has had a reservation'
  - '"C330" -roomCode -room +guest +lastName = Who has booked C330? Surnames are enough. | last names of people with a reservation for c330'
  - '"PH-2" -roomCode +hotel +city = What town is PH-2 in? | city for room ph-2'
  - '"Lisbon" -city -hotel +rate = What do we charge per night in Lisbon? | lisbon room rates'
  - '"Casa Azul" -hotelName -hotel -room +guest +nationality = Where do Casa Azul''s guests come from? | nationalities of people booking casa azul'
  - '"Adeyemi" -lastName -guest +checkIn = When does Adeyemi arrive? | check-in dates under the name adeyemi'
  - 'Guest with(+firstName "Hannah") with(+lastName "Brandt") +points = How many points has Hannah Brandt got? | loyalty balance for hannah brandt'
  - 'Guest with(+firstName "Kenji") with(+lastName "Tanaka") -guest show(sum(+nights)) = How many nights has Kenji Tanaka booked in total? | sum of length of stay, kenji tanaka'
  - '"Summit" -hotelName +stars = How many stars does Summit have? | star rating of the summit hotel'
  - '"Summit" -lastName +tier = What loyalty level is Mrs Summit? | membership tier of the guest with surname Summit'
  - 'Hotel is(Resort) with(+pool "no") +hotelName = Which resorts don''t have a pool? | holiday resorts with nowhere to swim'
  - "Room isnt(Suite) gt(+size, 40) count = How many rooms bigger than 40 sqm aren't suites? | count non-suite rooms with area over 40"
  - '"PH-2" -roomCode ask(Suite) = Is PH-2 a suite? | can you tell me whether ph-2 counts as a suite'
  - '"The Linden" -hotelName with(+pool "yes") ask = Does The Linden have a pool? | can guests go swimming at the linden'
  - 'Booking with(+status "no-show") eq(+checkIn, 2024-03) count = How many no-shows did we have in March 2024? | number of bookings arriving March 2024 where the guest never turned up'
  - 'Booking with(+status "cancelled") show(sum(+amount)) = How much money is in cancelled bookings? | total charge across reservations that were called off'
  - "Booking +channel show(it, avg(back +amount)) = average bill by booking channel | For each booking source, what's the mean amount?"
  - 'Hotel top(sum(-hotel -room +amount)) +hotelName = Which hotel brings in the most booking revenue? | top property by total reservation amount'
  - 'Hotel top(count(-hotel is(Suite))) +hotelName = Which hotel has the most suites? | property with highest suite count'
  - 'Hotel lacks(+refurbished) +hotelName = Which hotels have never been renovated? | properties with no refit date'
  - 'Room lacks(-room) +roomCode = rooms nobody has ever booked | Which rooms have no reservations at all?'
  - 'Room gt(+rate, avg) with(+view "street") +roomCode = Which rooms cost more than average and face the street? | above-average rate rooms with a street view'
  - 'Hotel with(+hotelName "Summit"|"Casa Azul") bottom(+opened) +hotelName = Which is older, Summit or Casa Azul? | casa azul or summit, which one opened first'
  - 'Hotel with(+city "Vienna"|"Krakow") show(+hotelName, +stars) = Names and star ratings of our hotels in Vienna or Krakow | what have we got in krakow or vienna and how many stars is each'
  - 'Guest with(-guest +channel "website") with(-guest +channel "phone") count = How many guests have booked both on the website and by phone? | count customers with a phone reservation as well as a website one'
  - 'Guest with(+nationality "Japan") with(+tier "gold") count = How many Japanese gold members are there? | number of gold tier guests from japan'
  - 'Hotel +city gt(count(back), 1) = In which cities do we have more than one hotel? | towns with multiple properties'
  - 'Booking gt(+nights, 7) with(+channel "agency") show(avg(+amount)) = What''s the average bill for agency bookings longer than seven nights? | mean charge, stays over 7 nights, booked via agency'
  - 'Hotel between(+opened, 1990, 1999) +hotelName = Which hotels opened in the 1990s? | properties with an opening date from 1990 to 1999'
  - 'Hotel lacks(-hotel with(+view "sea")) +hotelName = Which hotels have no sea view rooms? | properties where not a single room faces the sea'
  - '"Dublin" -city -hotel show(min(+rate), avg(+rate)) = lowest and average nightly rate in Dublin | For our Dublin rooms, what''s the minimum price and the mean price?'
  - '"Grand Meridian" -hotelName none = Who is the general manager of the Grand Meridian? | does grand meridian allow dogs'
  - 'Hotel none = Which hotel has the best reviews? | property closest to an airport'
  - 'Booking none = What percentage of bookings get cancelled? | forecast reservations for next summer'
  - '"Novak" -lastName none = Does Novak have any allergies? | passport number for guest novak'
  - '"A101" -roomCode none = When was A101 last cleaned? | should we raise the price of a101'
