# Model-labelled. The format is described in README.md.
classes:
  Institute: institute | research centre | department = Hartley Institute | IMB | Chemistry North | Curie Centre
  Lab: lab | laboratory | room = B2.14 | LAB-07 | Cold Room | Imaging Suite | Newton
  Bench: bench | workstation | bay = BN-3 | W12 | Island Left | ST_08 | Window
  Instrument: instrument | apparatus | analyser = LC-04 | MS_2 | INV-88213 | Newton | Big Bertha | CF9
  Spectrometer: Instrument > spectrometer | spec
  Chromatograph: Instrument > chromatograph | hplc
  Centrifuge: Instrument > centrifuge | spinner
  Module: module | component | subunit = DAD-1 | AS_220 | RT-45 | Oven B | G7114
  Detector: Module > detector | detector module
  Person: person | scientist | researcher = Mina Aziz | Tom Reuter | Dr Okoye | Li Wen | P. Castell
  Booking: booking | reservation | session
relations:
  labOf: Lab > Institute; part of | belongs to | ~has part
  moduleOf: Module > Instrument; part of | belongs to | ~has part
  benchIn: Bench > Lab; located in | location | ~contains
  standsOn: Instrument > Bench; located in | location | ~contains
  manager: Lab > Person; manager | managed by | ~manages
  booked: Booking > Instrument; resource | booked item | ~has booking
  user: Booking > Person; user | booked by | ~made booking
  area: Lab > number; floor area | size | sqm
  safety: Lab > text; containment level | biosafety level = BSL-1 | BSL-2 | BSL-3
  load: Bench > number; max load | load limit | swl kg
  price: Instrument > number; purchase price | cost | acq value
  weight: Instrument > number; weight | mass | kg
  bought: Instrument > date; purchased | acquired on | acq dt
  due: Instrument > date; calibration due | next calibration | cal due
  state: Instrument > text; status | availability = available | broken | on loan | quarantined
  maker: Instrument > text; manufacturer | brand | mfr = Optima | Zeller | Nanotek | Brandt
  hours: Module > number; operating hours | usage hours | hrs
  firmware: Module > text; firmware | fw version = A.07 | B.12 | C.01
  trained: Person > text; inducted | safety trained = true | false
  duration: Booking > number; duration | hours booked
  fee: Booking > number; charge | fee | amt
  day: Booking > date; date | booked for
questions:
  - '"LC-04" +standsOn +benchIn = Which lab is LC-04 in? | room for lc-04'
  - '"B2.14" -benchIn -standsOn = What instruments are in B2.14? | b2.14 apparatus list'
  - '"MS_2" +standsOn +benchIn +labOf = Which institute has MS_2? | ms_2 department'
  - '"IMB" -labOf -benchIn -standsOn is(Centrifuge) = centrifuges at IMB | I need a centrifuge, which ones does imb have?'
  - '"CF9" +standsOn +benchIn +manager = Who manages the lab with CF9? | manager responsible for cf9'
  - '"Mina Aziz" -user +booked = Which instruments has Mina Aziz used? | analysers reserved by mina aziz'
  - '"Big Bertha" -booked +user = Who has used Big Bertha? | researchers that booked big bertha'
  - '"DAD-1" +moduleOf +standsOn = What bench is DAD-1 on? | dad-1 workstation'
  - '"Oven B" +moduleOf +standsOn +benchIn = Which room would I find Oven B in? | oven b lab'
  - '"Curie Centre" -labOf -benchIn count = How many benches does the Curie Centre have? | curie centre workstation count'
  - '"W12" -standsOn -moduleOf is(Detector) = detectors on W12 | Which detector modules sit at bench w12?'
  - '"Tom Reuter" -user show(sum(+fee)) = How much has Tom Reuter been charged in all? | tom reuter total fees'
  - '"INV-88213" -booked show(max(+day)) = When is the latest booking for INV-88213? | inv-88213 last reserved date'
  - 'Lab top(count(-benchIn -standsOn)) = Which lab has the most instruments? | room with the highest apparatus count'
  - 'Lab top(sum(-benchIn -standsOn +price)) = Which laboratory holds the most valuable kit overall? | lab with the greatest total instrument cost'
  - 'Instrument top(count(-booked +user)) = Which instrument has the most users? | analyser booked by the largest number of people'
  - "Person top(count(-user +booked), 3) = three people who've used the most different instruments | Which 3 scientists have booked the largest number of analysers?"
  - 'Institute show(it, count(-labOf -benchIn -standsOn is(Spectrometer))) = spectrometers per institute | How many specs does each department have?'
  - 'Instrument show(it, sum(-booked +duration)) = total hours booked for each instrument | How long has every analyser been reserved for altogether?'
  - "Lab lacks(-benchIn -standsOn is(Centrifuge)) = labs with no centrifuge | Which rooms don't have a spinner?"
  - 'Chromatograph lacks(-moduleOf is(Detector)) = HPLCs without a detector | Which chromatographs are missing a detector module?'
  - "Person lacks(-user +booked is(Spectrometer)) = people who have never used a spectrometer | Which researchers haven't booked any spec?"
  - 'Lab with(-benchIn -standsOn +state "broken") = Which labs have a broken instrument? | rooms with apparatus that doesn''t work'
  - 'Instrument with(+standsOn +benchIn +safety "BSL-3") count = How many instruments are in BSL-3? | count analysers under bsl-3 containment'
  - 'Instrument with(-booked +user +trained "false") = instruments booked by someone who isn''t inducted | Which analysers have had untrained users?'
  - 'Lab ge(count(-benchIn -standsOn is(Chromatograph)), 3) = labs with three or more chromatographs | Which rooms have at least 3 hplcs?'
  - 'Bench gt(sum(-standsOn +weight), +load) = Which benches carry more weight than their load limit? | workstations where total instrument mass exceeds max load'
  - 'Lab has(-benchIn -standsOn lt(+due, 2025-06)) = labs with a calibration due before June 2025 | Which rooms have an instrument needing calibration earlier than June 2025?'
  - '"Imaging Suite" -benchIn -standsOn top(+price) = priciest instrument in the Imaging Suite | What cost the most in imaging suite?'
  - '"LAB-07" -benchIn -standsOn with(+state "available") = What''s available in LAB-07? | free instruments lab-07'
  - '"Li Wen" -user +booked ask("MS_2") = Has Li Wen used MS_2? | did li wen ever book ms_2'
  - '"Cold Room" -benchIn -standsOn is(Centrifuge) ask = Is there a centrifuge in the Cold Room? | cold room got a spinner?'
  - '"B2.14"|"LAB-07":Lab top(count(-benchIn -standsOn)) = Which has more instruments, B2.14 or LAB-07? | lab-07 or b2.14, better stocked by apparatus count'
  - 'Instrument gt(count(-booked +user), "LC-04") = instruments with more users than LC-04 | Which analysers have been booked by more people than lc-04?'
  - '"Dr Okoye" -manager -benchIn -standsOn count = How many instruments are in Dr Okoye''s labs? | number of analysers under manager dr okoye'
  - '"Newton" -benchIn -standsOn show(it, +maker) = instruments in the Newton lab and their brands | List the apparatus in room newton with who made each.'
  - 'Person with(-user +booked "LC-04") with(-user +booked "CF9") = Who has used both LC-04 and CF9? | scientists with time on cf9 as well as lc-04'
  - '"Zeller" -maker +standsOn +benchIn = Which labs have Zeller equipment? | rooms with a zeller'
  - '"Cold Room" -benchIn -standsOn -booked ge(+day, 2024) count = How many bookings has the Cold Room had since 2024? | cold room reservations from 2024 on, count'
  - 'Spectrometer without(+standsOn +benchIn +labOf "Chemistry North") = spectrometers outside Chemistry North | Which specs aren''t at chemistry north?'
  - 'Instrument has(-moduleOf gt(+hours, 2000)) = instruments with a module past 2,000 hours | Which analysers have a subunit that has run more than 2000 hrs?'
  - '"Hartley Institute" -labOf -benchIn -standsOn show(avg(+price)) = average instrument price at the Hartley Institute | What did hartley institute pay per analyser on average?'
  - '"AS_220" +moduleOf -booked +user count = How many people have used the instrument AS_220 is in? | number of users of as_220''s analyser'
  - '"quarantined" -state = What''s quarantined? | quarantined ones please'
  - '"BSL-2" -safety count = how many BSL-2s are there | Count the bsl-2 ones.'
  - '"Optima" -maker bottom(+bought) = oldest Optima | Which optima did we buy first?'
  - '"on loan" -state gt(+price, 10000) = What''s on loan and cost over 10,000? | on loan ones worth more than 10000'
  - '"BSL-1" -safety with(+labOf "IMB") = BSL-1 ones at IMB | Which of imb''s are bsl-1?'
  - '"MS_2" -moduleOf = What modules make up MS_2? | ms_2 subunits'
  - '"Island Left" -standsOn = What''s on Island Left? | island left instruments'
  - '"Newton" +area = How big is Newton''s floor? | newton sqm'
  - '"Newton" +maker = Who made Newton? | newton brand'
  - '"G7114" show(+firmware, +hours) = What firmware is G7114 on and how many hours has it done? | g7114 fw version, usage'
  - '"P. Castell" -manager = Which labs does P. Castell run? | rooms managed by p. castell'
  - '"Li Wen" connect("RT-45":Module) = What connects Li Wen to RT-45? | li wen rt-45 relation'
  - '"INV-88213" describe = Look up INV-88213. | what''s inv-88213'
  - '"CF9":Instrument ask(Centrifuge) = Is CF9 a centrifuge? | is cf9 one of the spinners'
  - '"Big Bertha" show(diff(+weight, "CF9")) = How much heavier is Big Bertha than CF9? | big bertha mass minus cf9'
  - 'Instrument lacks(-booked) = instruments nobody has ever booked | Which analysers have no reservations?'
  - 'Instrument sort(+due) = instruments in order of calibration due, soonest first | Sort the apparatus by next calibration, ascending.'
  - 'Instrument +maker top(count(back)) = Which brand do we own most of? | commonest instrument manufacturer'
  - 'Module +firmware show(it, count(back)) = modules per firmware version | How many subunits are on each fw?'
  - 'Booking top(ratio(+fee, +duration)) +booked = Which instrument had the booking with the highest charge per hour? | resource on the session with the top fee to duration ratio'
  - 'Booking gt(+duration, 8) count = How many bookings ran longer than eight hours? | count sessions over 8 h'
  - 'Instrument between(+bought, 2010, 2019) isnt(Centrifuge) = instruments bought in the 2010s, except centrifuges | Other than spinners, what apparatus was acquired from 2010 to 2019?'
  - 'Lab lacks(+manager) = labs without a manager | Which rooms is nobody in charge of?'
  - 'Module starts(+firmware, "B") = modules whose firmware starts with B | Which components have a fw version beginning "b"?'
  - 'Instrument or(with(+state "broken"), lacks(+due)) = instruments that are broken or have no calibration due date | Which analysers either lack a next calibration or are broken?'
  - 'Lab gt(+area, avg) +manager = Who manages the larger than average labs? | managers of rooms above the mean floor area'
  - '"MS_2":Instrument none = What''s the detection limit of MS_2? | ms_2 serial number'
  - '"Mina Aziz":Person none = What''s Mina Aziz''s email? | papers published by mina aziz'
  - '"B2.14" -benchIn -standsOn none = How much electricity do the instruments in B2.14 use? | warranty terms for b2.14''s apparatus'
  - 'Centrifuge none = Which centrifuge spins fastest? | which spinner should I use for blood'
  - 'Lab none = Which labs have a fire extinguisher? | room humidity for each lab'
  - 'Booking none = Which bookings were cancelled? | grant code on each session'
  - '"IMB":Institute none = When was IMB founded? | imb annual budget'
