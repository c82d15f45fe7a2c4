# Model-labelled. The format is described in README.md.
classes:
  Property: property | home | dwelling
  Flat: Property > flat | apartment
  House: Property > house | single family home
  Listing: listing | advert | sale listing
  Agent: agent | estate agent | realtor
  District: district | neighbourhood | area
  Viewing: viewing | showing | visit
relations:
  address: Property > text; address | street address | addr = 14 Elm Row | Rose Cottage | 2B Quay Street | The Old Forge | 901 Harbor Drive
  bedrooms: Property > number; bedrooms | beds | num br
  bathrooms: Property > number; bathrooms | baths | num ba
  floorArea: Property > number; floor area | living space | sqm
  plot: Property > number; plot size | lot area | land sqm
  built: Property > date; year built | built | yr blt
  garage: Property > text; garage | has garage | garage yn = true | false
  tenure: Property > text; tenure | ownership type = freehold | leasehold | shared ownership
  district: Property > District; district | district id | located in | ~has property
  districtName: District > text; name | district name | area name = Old Town | Marlow | Westfield Park | Docks | SE-9
  population: District > number; population | residents | pop
  crime: District > number; crime rate | offences per thousand | crime idx
  listingId: Listing > number; id | listing id | mls no
  property: Listing > Property; property | prop id | advertises | ~listed in
  agent: Listing > Agent; agent | agent id | listed by | ~handles
  asking: Listing > number; asking price | list price | ask amt
  soldPrice: Listing > number; sale price | sold price | closing amt
  listed: Listing > date; date listed | listed on | list dt
  status: Listing > text; status | listing state = for sale | under offer | sold | withdrawn
  agentName: Agent > text; name | agent name | full name = Dana Whitlock | Omar Faris | Marlow | Jo Pereira | Bea Strand
  agency: Agent > text; agency | brokerage | firm = Keyhole | Hart & Lowe | UrbanNest | RE-One
  commission: Agent > number; commission rate | fee | comm pct
  listing: Viewing > Listing; listing | listing ref | viewing of | ~has viewing
  viewedOn: Viewing > date; viewing date | appointment date | appt dt
  visitor: Viewing > text; visitor name | prospect | viewer = Tim Aldous | Mrs Chaudhry | Lena Fox | Carlos Vidal
questions:
  - '"14 Elm Row" -address -property +asking = How much do they want for 14 Elm Row? | 14 elm row list price'
  - '"Rose Cottage" -address -property +agent +agentName = Who''s selling Rose Cottage? | I''d like to ask about rose cottage, which realtor has it?'
  - '"Dana Whitlock" -agentName -agent +property +address = What has Dana Whitlock got on her books? | addresses of homes handled by dana whitlock'
  - '"Tim Aldous" -visitor +listing +property +address = Which homes has Tim Aldous been to see? | addresses tim aldous viewed'
  - '"The Old Forge" -address -property -listing +visitor = Who''s been round The Old Forge? | names of people who viewed the old forge'
  - '"2B Quay Street" -address +district +crime = How bad is crime around 2B Quay Street? | offence rate in 2b quay street''s neighbourhood'
  - '"Docks" -districtName -district -property +agent +agency = Which firms list homes in the Docks? | brokerages active in docks'
  - 'Agent has(-agent gt(+soldPrice, 1000000)) count = How many agents have closed a sale above 1 million? | count realtors with a sold price over 1,000,000'
  - 'Property +tenure show(it, count(back)) = number of homes by tenure | How many properties are there of each ownership type?'
  - 'Agent with(+agency "Keyhole") -agent -listing count = How many viewings have Keyhole''s listings had? | showing count for keyhole agents'
  - 'Listing without(+status "for sale") count = How many listings are anything other than for sale? | count adverts whose status isn''t for sale'
  - 'Property top(+bedrooms) +address = Which home has the most bedrooms? | address with the highest bed count'
  - 'Agent show(avg(+commission)) = What do agents charge on average? | mean commission rate'
  - 'District sortdown(+population) +districtName = neighbourhoods from most to least populous | Rank the districts by residents, biggest first.'
  - 'District lacks(+crime) +districtName = Which areas have no crime figure? | district names with crime rate missing'
  - 'Property gt(+bathrooms, 1) count = How many homes have multiple bathrooms? | number of properties with more than one bath'
  - 'Property is(Flat) count = how many apartments are there | Count the flats.'
  - 'District show(+districtName, avg(-district +floorArea)) = average living space per neighbourhood name | For each district, give its name and the mean floor area of its homes.'
  - 'Listing with(+status "for sale") lt(+asking, 300000) count = How many listings are for sale under 300,000? | count of adverts still on the market priced below 300000'
  - 'District lacks(-district is(House)) +districtName = Which neighbourhoods have no houses? | areas without a single house'
  - 'Property is(House) gt(+plot, 1000) +address = houses on more than 1,000 sqm of land | Which houses have a plot bigger than 1000?'
  - '"14 Elm Row" -address describe = Tell me all about 14 Elm Row. | 14 elm row particulars'
  - "Viewing gt(+viewedOn, 2024-05-01) show(+viewedOn, +visitor) = date and visitor for viewings after 2024-05-01 | Who's booked in later than 1 May 2024, and when?"
  - "Agent show(+agentName, +agency) = each agent's name and firm | List the realtors by name with the brokerage they're at."
  - 'Listing ge(+asking, 750000) +agent show(+agentName, +commission) = name and fee of agents with a listing at 750,000 or more | Who handles adverts asking at least 750000, and what commission do they take?'
  - 'Agent bottom(count(-agent), 3) +agentName = three agents with the fewest listings | Which 3 realtors have the least on their books?'
  - 'Agent lt(+commission, 1.5) +agentName = Who charges less than 1.5 percent? | agents with commission under 1.5'
  - 'Property eq(+bedrooms, 3) show(+address, +tenure) = address and tenure of three-bed homes | For properties with exactly 3 bedrooms, show the street address and ownership type.'
  - 'District bottom(+crime) +districtName = safest neighbourhood | Which district has the least crime?'
  - 'District top(+crime) +population = How many people live in the most dangerous area? | population of the district with highest crime rate'
  - '"Old Town" -districtName +population = How many people live in Old Town? | old town residents'
  - "Listing top(+asking) +property +address = What's the priciest home listed? | address with the top asking price"
  - "Listing show(max(+soldPrice)) = What's the most anything has sold for? | record sale price"
  - 'Listing lt(+asking, avg) +listingId = ids of listings priced below average | Which adverts ask less than the mean? MLS numbers please.'
  - 'Viewing +viewedOn top(count(back)) = Which day had the most viewings? | busiest date for showings'
  - 'Property lacks(+built) +address = Which properties have no build year? | addresses where year built is blank'
  - '"14 Elm Row" -address -property count = How many times has 14 Elm Row been listed? | number of adverts for 14 elm row'
  - 'Agent +agency top(count(back)) = Which firm has the most agents? | biggest brokerage by realtor count'
  - 'Viewing with(+listing +status "withdrawn") +visitor = Who viewed a listing that''s been withdrawn? | prospects shown homes since taken off the market'
  - 'Listing top(count(-listing)) +property +address = Which address has the most viewed listing? | home whose advert got the most showings'
  - 'District between(+population, 5000, 20000) bottom(+crime) +districtName = lowest crime area with 5,000 to 20,000 residents | Among districts of between 5000 and 20000 people, which is safest?'
  - '"Westfield Park" -districtName -district is(Flat) ask = Are there any flats in Westfield Park? | does westfield park have apartments'
  - "Agent bottom(+commission) show(+agentName, +commission) = Who's the cheapest agent and what's their fee? | name and rate of the realtor with lowest commission"
  - "Listing +status show(it, avg(back +asking)) = average asking price by listing status | For each advert state, what's the mean list price?"
  - 'Agent with(+agency "Hart & Lowe") show(+agentName, count(-agent)) = Hart & Lowe agents by name, with number of listings | Who works at hart & lowe and how many adverts does each handle?'
  - "Property is(House) show(+address, +built, +plot) = address, build year and plot size of every house | List the houses' addresses with when they were built and how much land they have."
  - 'Listing lacks(-listing) +property +address = Which homes have a listing nobody has viewed? | addresses on adverts with no showings'
  - 'Listing gt(+soldPrice, +asking) +property +address = What went for over asking? | homes where sale price beat the list price'
  - 'Listing top(diff(+asking, +soldPrice)) +listingId = id of the listing that sold furthest below asking | Which MLS number has the largest list price minus sale price?'
  - 'Listing bottom(ratio(+asking, +property +floorArea)) +property +address = Which home is cheapest per square metre? | address with lowest asking price to floor area'
  - 'Listing with(+status "for sale") bottom(+listed) +property +address = Of what''s for sale, which home has been on the market longest? | address of the earliest listed advert still for sale'
  - 'Property ge(+bedrooms, 4) with(+garage "true") with(+district +districtName "Marlow") +address = I need at least four bedrooms and a garage in Marlow, what is there? | marlow homes, 4+ beds, with garage'
  - '"Marlow" -agentName +agency = Who does Marlow work for? | marlow''s brokerage'
  - 'Property with(+garage "false") with(+tenure "freehold") count = How many freeholds have no garage? | count of garageless freehold homes'
  - 'Property contains(+address, "Quay") +address = addresses containing Quay | Which homes have "quay" in the address?'
  - 'Property ends(+address, "Drive") show(avg(+floorArea)) = average size of homes whose address ends in Drive | Mean living space where the street address ends with "drive"?'
  - 'Property bottom(+built) +address = oldest property | Which home was built first?'
  - "Property between(+built, 1930, 1939) isnt(Flat) +address = 1930s homes that aren't flats | Other than apartments, what was built between 1930 and 1939?"
  - 'Property with(+address "Rose Cottage"|"The Old Forge") top(+floorArea) +address = Which is roomier, Rose Cottage or The Old Forge? | more living space, the old forge or rose cottage'
  - '"901 Harbor Drive" -address -property +status ask("sold") = Has 901 Harbor Drive sold? | is 901 harbor drive marked as sold'
  - '"2B Quay Street" -address ask(Flat) = Is 2B Quay Street a flat? | 2b quay street, apartment?'
  - '"Rose Cottage" -address ge(+bathrooms, 2) ask = Does Rose Cottage have at least two bathrooms? | rose cottage 2 or more baths?'
  - 'Agent top(sum(-agent +soldPrice)) +agentName = Who has sold the most by value? | realtor with the highest total of sale prices'
  - 'Listing with(+status "sold") +agent show(+agentName, count(back)) = sold listings per agent name | Name each realtor who has sold something, with how many they''ve sold.'
  - 'Property or(gt(+floorArea, 200), ge(+bedrooms, 5)) +address = homes over 200 sqm or with five or more bedrooms | Which addresses have at least 5 beds or living space above 200?'
  - 'Property with(-property -listing +visitor "Lena Fox") with(-property -listing +visitor "Carlos Vidal") +address = Which homes did both Lena Fox and Carlos Vidal view? | addresses seen by carlos vidal and also lena fox'
  - "Listing eq(+listingId, 88412) show(+asking, +status) = price and status for listing 88412 | What's MLS 88412 asking and where does it stand?"
  - 'Property gt(count(-property), 1) +address = homes listed more than once | Which addresses have had several adverts?'
  - 'Listing with(+property +district +districtName "SE-9") ge(+listed, 2023) show(avg(+asking)) = average asking price in SE-9 for listings since 2023 | For se-9 homes advertised in 2023 or later, what''s the mean list price?'
  - 'Viewing +visitor gt(count(back), 5) = Who has been on more than five viewings? | prospects with over 5 showings'
  - 'Agent none = Which agent has the best reviews? | realtors who speak Mandarin'
  - '"Rose Cottage" -address none = What''s the energy rating of Rose Cottage? | does rose cottage have a pool'
  - '"Old Town" -districtName none = How good are the schools in Old Town? | will prices rise in old town'
  - 'Property is(Flat) none = Which flats have a balcony? | service charge on the apartments'
  - 'Listing with(+status "withdrawn") none = Why were the withdrawn listings pulled? | how many photos did the withdrawn adverts have'
  - '"Omar Faris" -agentName none = Omar Faris''s mobile number | How long has omar faris been licensed?'
  - 'Property none = Which home is closest to a station? | properties with a south-facing garden'
