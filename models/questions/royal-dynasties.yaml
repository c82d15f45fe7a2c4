# Model-labelled. The format is described in README.md.
classes:
  Person: person | royal | noble = Aldric II | Matilda of Varn | Sigrid the Wise | Leopold IV | Casimir | Isolde
  Saint: Person > saint | canonised royal
  House: house | dynasty | royal family = House of Varn | Ostermark | Belcourt | Tarquinid | Rose
  Realm: realm | kingdom | throne | crown = Norland | Estravia | Upper Marovia | Two Rivers | Ostermark
  Empire: Realm > empire | imperial state
  Reign: reign | rule | tenure
  Castle: castle | palace | residence = Greywall | Chateau Mirel | Winter Palace of Orn | Highkeep
  Battle: battle | engagement = Redford | Battle of the Marshes | Siege of Orn | Crow Hill
relations:
  father: Person > Person; father | sired by | ~father of
  mother: Person > Person; mother | born to | ~mother of
  spouse: Person > Person; spouse | married to | consort | ~spouse of
  house: Person > House; house | dynasty | member of | ~members
  born: Person > date; born | birth date | b
  died: Person > date; died | date of death | d
  age: Person > number; age at death | lifespan
  sex: Person > text; sex | gender = F | M
  faith: Person > text; religion | faith = Catholic | Lutheran | Orthodox | pagan
  birthplace: Person > Castle; birthplace | born at | ~birthplace of
  ruler: Reign > Person; monarch | ruler | held by | ~reigns
  realm: Reign > Realm; realm | ruled over | ~reigns in realm
  began: Reign > date; accession | reign start | from
  ended: Reign > date; reign end | until
  years: Reign > number; years on throne | reign length | yrs
  ending: Reign > text; ended by | end reason = death | abdication | deposition
  founder: House > Person; founder | founded by | ~founded
  extinct: House > text; extinct | line ended = true | false
  seat: House > Castle; seat | ancestral home | ~seat of
  area: Realm > number; area | territory size | sq km
  population: Realm > number; population | subjects
  location: Castle > Realm; located in | stands in | ~castles
  rooms: Castle > number; rooms | room count
  victor: Battle > Person; victor | won by | ~victories
  fought: Battle > date; date fought | battle date
  casualties: Battle > number; casualties | losses
questions:
  - '"Two Rivers":Realm show(diff(+population, "Estravia")) = How many more people does Two Rivers have than Estravia? | population of two rivers minus that of estravia'
  - 'Realm with(-location "Highkeep") = Which kingdom is Highkeep in? | realm where highkeep stands'
  - 'Battle with(+victor "Isolde") bottom(+fought) = What was Isolde''s first victory? | earliest battle won by isolde'
  - 'Empire count = How many empires are there? | number of imperial states'
  - '"Redford" +victor has(-ruler) ask = Did the winner of Redford ever reign? | was redford won by a monarch'
  - 'Battle +victor count = How many different people have won a battle? | count of distinct victors'
  - '"Casimir" +father +father = Who was Casimir''s paternal grandfather? | father of casimir''s father'
  - 'Person has(-ruler) lacks(-victor) = monarchs who never won a battle | Which people reigned without a single victory?'
  - '"Casimir" +birthplace -birthplace others = Who else was born in the same castle as Casimir? | royals sharing casimir''s birthplace'
  - 'Reign bottom(+years) +ruler = Who had the shortest reign? | monarch with the briefest spell on a throne'
  - '"Rose" +seat +rooms = How many rooms are there in the Rose family''s ancestral home? | room count at the seat of house rose'
  - 'Realm none = Which kingdom had the largest army? | richest realm'
  - '"Aldric II" -father bottom(+age) = Which of the children Aldric II fathered died youngest? | shortest-lived child sired by aldric ii'
  - '"Redford" +victor +spouse show(+age, +died) = age at death and death date of the spouse of Redford''s victor | How old was the consort of whoever won redford on dying, and when was that?'
  - '"Isolde" +spouse +house = Which family did Isolde marry into? | dynasty of isolde''s husband'
  - 'Reign lt(+began, 1200) +ruler = Who came to a throne before 1200? | monarchs with accession earlier than 1200'
  - '"Norland" -location none = Which architects designed the castles of Norland? | opening hours for palaces in norland'
  - 'House with(-house "Casimir") +founder = Who founded Casimir''s dynasty? | founder of the house casimir belongs to'
  - 'Castle +location top(count(back)) = Which realm has the most castles? | kingdom with the greatest number of palaces'
  - 'Realm lacks(+population) = realms with no population figure | For which kingdoms is the number of subjects unknown?'
  - 'Realm top(ratio(+population, +area), 3) = three most densely populated realms | Which 3 kingdoms have the most subjects per sq km?'
  - 'Castle show(it, +rooms, +location) = every castle with its room count and realm | List the palaces, how many rooms they have and where they stand.'
  - 'Castle top(+rooms) = biggest castle | Which residence has the most rooms?'
  - 'Person +faith show(it, count(back)) = number of royals by religion | How many people followed each faith?'
  - 'Battle or(gt(+casualties, 10000), with(+victor "Aldric II")) = battles that Aldric II won or that cost over 10,000 casualties | Which engagements either had losses above 10000 or were victories for aldric ii?'
  - 'Person gt(count(-ruler +realm), 1) = Who ruled more than one kingdom? | monarchs of several realms'
  - '"Ostermark" -location lacks(-seat) bottom(+rooms) = smallest castle in Ostermark that isn''t any family''s seat | Of the palaces in ostermark that no house has as its seat, which has fewest rooms?'
  - '"Isolde" +mother +house +seat = What''s the ancestral home of Isolde''s mother''s family? | seat of the house that the mother of isolde came from'
  - 'Castle lt(+rooms, "Greywall") = castles smaller than Greywall | Which palaces have fewer rooms than greywall does?'
  - 'Realm bottom(+population) = least populous realm | Which crown has the fewest subjects?'
  - '"Upper Marovia" -realm top(+began) +ruler = Who was the last to come to the throne of Upper Marovia? | most recently acceded monarch of upper marovia'
  - '"Battle of the Marshes" +victor = Who won the Battle of the Marshes? | battle of the marshes victor'
  - '"Crow Hill" +victor -victor others = What other battles did the winner of Crow Hill win? | further victories of crow hill''s victor'
  - '"Highkeep" -birthplace +house count = From how many dynasties do the people born at Highkeep come? | number of houses with a member whose birthplace is highkeep'
  - 'Person +house show(it, avg(back +age)) = average lifespan per dynasty | How long did members of each house live, on average?'
  - '"Estravia" -location without(-seat "Belcourt") -birthplace = Who was born in an Estravian castle other than the Belcourt seat? | people born at palaces in estravia that aren''t the seat of belcourt'
  - '"Chateau Mirel" -birthplace ask("Sigrid the Wise") = Was Sigrid the Wise born at Chateau Mirel? | is chateau mirel the birthplace of sigrid the wise'
  - 'Castle eq(count(-birthplace), 1) = castles where exactly one royal was born | Which palaces saw just 1 birth?'
  - '"Estravia":Realm gt(count(-realm), 20) ask = Has Estravia had more than twenty reigns? | are there over 20 reigns on record for estravia'
  - 'Battle with(+victor "Aldric II") top(+casualties) show(it, +fought) = Aldric II''s bloodiest victory and its date | Which battle won by aldric ii had the heaviest losses, and when was it?'
  - '"Leopold IV":Person none = What did Leopold IV die of? | how tall was leopold iv'
  - 'Castle without(+location "Ostermark") count = How many castles stand outside Ostermark? | count palaces not in ostermark'
  - 'House lacks(+seat) count = How many dynasties have no ancestral home? | number of houses without a seat'
  - '"Norland" -realm sort(+began) show(+ruler, +began, +ended) = Norland''s monarchs in chronological order, with start and end of reign | Who ruled norland, from when until when? Earliest first.'
  - '"Matilda of Varn":Person show(+born, +died) = Matilda of Varn''s birth and death dates | When was matilda of varn born and when did she die?'
  - '"Norland" -realm +ruler = Who has sat on the throne of Norland? | kings and queens of norland'
  - '"Leopold IV" -ruler +realm = What was Leopold IV king of? | lands ruled by leopold iv'
  - '"Estravia" -realm +ruler +house = Which dynasties have held Estravia? | ruling families of estravia'
  - '"Tarquinid" -house -ruler +realm = Where did the Tarquinids rule? | crowns held by members of tarquinid'
  - '"Two Rivers" -realm +ruler +spouse = Who were the consorts of Two Rivers? | people married to a monarch of two rivers'
  - '"Sigrid the Wise" -ruler +began = When did Sigrid the Wise take the throne? | sigrid the wise accession'
  - '"Aldric II" +birthplace +location = In which kingdom was Aldric II born? | aldric ii''s realm of birth'
  - '"Aldric II" -ruler +years = How long was Aldric II on the throne? | length of aldric ii''s reign'
  - '"Matilda of Varn" -mother with(+sex "F") = Which daughters did Matilda of Varn give birth to? | female children whose mother is matilda of varn'
  - '"Leopold IV" -father with(+sex "M") bottom(+born) = eldest son of King Leopold IV | Who was the first boy leopold iv fathered?'
  - 'Person with(+sex "F") has(-ruler) = women who ruled in their own right | Which female royals had a reign?'
  - 'Reign with(+ending "abdication") +ruler = Who gave up the crown voluntarily? | monarchs whose reign ended in abdication'
  - 'Reign with(+ending "deposition") +realm top(count(back)) = Which realm overthrew its rulers most often? | kingdom with the most reigns ended by deposition'
  - 'Person gt(count(+spouse), 1) = Who married more than once? | royals with multiple spouses'
  - 'Person lacks(+spouse) with(+house "Belcourt") = Which Belcourts never married? | unwed members of belcourt'
  - 'House with(+extinct "true") = dynasties that have died out | Which royal families are extinct?'
  - '"Casimir"|"Isolde":Person top(+age) = Who lived longer, Casimir or Isolde? | greater age at death: isolde or casimir'
  - 'Person lt(+born, "Casimir") with(+house "Ostermark") = Ostermark family members born before Casimir | Who in the house of ostermark came into the world earlier than casimir?'
  - '"Casimir":Person connect("Matilda of Varn":Person) = How is Casimir related to Matilda of Varn? | casimir and matilda of varn, what''s the link'
  - '"House of Varn":House describe = Give me an overview of the House of Varn | house of varn, everything you have'
  - '"Sigrid the Wise":Person ask(Saint) = Was Sigrid the Wise canonised? | is sigrid the wise a saint'
  - 'Reign with(+realm "Norland") le(+began, 1350) ge(+ended, 1350) +ruler = Who was ruling Norland in 1350? | monarch of norland as of 1350'
  - 'Battle between(+fought, 1400, 1499) show(sum(+casualties)) = total casualties of battles in the 1400s | How many were lost altogether in engagements from 1400 to 1499?'
  - 'Reign ge(+years, 40) count = How many reigns lasted at least 40 years? | count tenures of 40 yrs or longer'
  - 'Person with(-ruler +realm "Norland") with(-ruler +realm "Estravia") = Who wore the crowns of both Norland and Estravia? | monarchs of estravia that also ruled norland'
  - 'Person with(+faith "Lutheran"|"Orthodox") isnt(Saint) count = How many Lutheran or Orthodox royals are not saints? | count people of orthodox or lutheran faith, saints excluded'
  - 'House top(sum(-house -ruler +years)) = Which dynasty spent the most years in power altogether? | house with the greatest combined reign length'
  - 'Person gt(+age, avg) with(+faith "pagan") = Of those who outlived the average, who was pagan? | above-average lifespan royals with pagan religion'
  - '"Tarquinid" -house not("Casimir") = the Tarquinids other than Casimir | Besides casimir, who belongs to tarquinid?'
  - 'Reign +ending top(count(back)) = How did reigns most often end? | commonest end reason for a reign'
  - '"Crow Hill":Battle none = Who lost at Crow Hill? | why was crow hill fought'
  - '"Belcourt":House none = What''s the Belcourt motto? | belcourt coat of arms'
  - '"Isolde" +spouse none = Where is Isolde''s husband buried? | languages spoken by the spouse of isolde'
  - 'Castle none = oldest castle | Which palaces have a moat?'
