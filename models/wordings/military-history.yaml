# Model-labelled wordings. The format is described in models/README.md.
classes:
  Battle:
    nouns: battle | engagement | military action
    names: Battle of Karsk Ridge | Second Marne | Operation Long Night | Hill 304 | Siege of Valmont
  War:
    nouns: war | conflict | armed conflict
    names: Thirty Years War | WWI | the Winter War | War of the Three Crowns
  Country:
    nouns: country | state | power | polity
    names: Prussia | Ottoman Empire | USSR | Kingdom of Aragon
  Unit:
    nouns: military unit | formation | unit
    names: 7th Armoured Division | Black Watch | II Corps | Old Guard
  Person:
    nouns: person | soldier | military person
    names: Marshal Duval | Pte. John Reed | Otto von Halden | Amina Sarr
  Place:
    nouns: place | location | site
    names: Flanders | Cold Harbor | the Vistula | Monte Grappa
  Posting:
    nouns: service record | posting | enlistment
    names: WO-372-1148 | record 55190 | SR/1916/77
  number:
    names: 12000 | 450 | 57470
  date:
    names: 1815-06-18 | 1916 | 1709
relations:
  victor:
    from: Battle
    to: Country
    labels: victor | won by | winning side | has winner
    flipped: won | victorious in | victor of
    forward:
      roles: victor | winner
      phrases: the side that carried the day at $ | whoever prevailed at $ | the power that won $
      questions: who won $ | who carried the day at $ | who held the field after $ | $ was a triumph for whom
    backward:
      roles: victory | triumph | win
      phrases: the battles $ won | fights where $ came out on top | engagements that went $'s way
      questions: which battles did $ win | in which fights did $ prevail | what were the triumphs of $ | $ had the upper hand in what
    sameTarget: other victories of the side that won $ | battles with the same winner as $
  loser:
    from: Battle
    to: Country
    labels: defeated side | lost by | has loser | vanquished
    flipped: lost | defeated in | suffered defeat at
    forward:
      roles: loser | losing side
      phrases: the side beaten at $ | whoever was routed at $ | the power that came off worse in $
      questions: who lost $ | who was crushed at $ | who had to retreat after $ | $ was a disaster for whom
    backward:
      roles: defeat | loss | setback
      phrases: the battles $ lost | fights where $ was beaten | engagements that went badly for $
      questions: which battles did $ lose | in which fights was $ routed | what setbacks did $ suffer | $ came off worse in what
    sameTarget: other defeats of the side beaten at $ | battles with the same loser as $
  war:
    from: Battle
    to: War
    labels: part of conflict | war | fought during | battle conflict
    flipped: has battle | includes engagement | comprises
    forward:
      roles: war | wider conflict
      phrases: the war $ belongs to | the struggle in which $ was fought | the conflict that included $
      questions: which war was $ in | what larger struggle was $ part of | $ happened during what | $ is an episode of which conflict
    backward:
      roles: battle | engagement | clash
      phrases: the clashes of $ | fighting during $ | actions fought in $
      questions: what battles were fought in $ | which clashes made up $ | what fighting took place during $ | $ saw which engagements
    sameTarget: other battles of the same war as $ | the rest of the fighting in $'s conflict
  site:
    from: Battle
    to: Place
    labels: location | fought at | took place in | battlefield
    flipped: site of | scene of | location of battle
    forward:
      roles: site | battlefield | scene
      phrases: the place where $ was fought | the ground on which $ raged | where the armies met in $
      questions: where was $ fought | where did the armies meet in $ | $ happened where | where do I go to see the field of $
    backward:
      phrases: battles fought at $ | the fighting around $ | clashes on the soil of $
      questions: what was fought at $ | which battles raged around $ | $ was the scene of what | any fighting in $
    sameTarget: battles on the same ground as $ | other clashes where $ was fought
  foughtIn:
    from: Unit
    to: Battle
    labels: participated in | fought in | battle honour | engaged at
    flipped: units involved | has participant | order of battle
    forward:
      roles: battle honour | engagement | combat record
      phrases: the battles $ took part in | actions where $ saw combat | the fights $ was thrown into
      questions: where did $ see action | which battles was $ in | what combat did $ see | $ was committed to which engagements
    backward:
      roles: participant | combatant unit
      phrases: the regiments present at $ | troops engaged in $ | formations that saw action at $
      questions: which regiments were at $ | what forces took part in $ | which troops were sent into $ | $ involved which formations
    sameTarget: units that fought in the same battles as $ | other formations on the field with $
  commander:
    from: Unit
    to: Person
    labels: commander | commanded by | commanding officer | led by
    flipped: commanded | commander of | in command of
    forward:
      roles: commander | co | general | leader
      phrases: the officer in charge of $ | whoever led $ | the man at the head of $
      questions: who led $ | who gave the orders in $ | who was at the head of $ | $ marched under whom
    backward:
      roles: command
      phrases: the troops led by $ | formations under $ | the units taking orders from $
      questions: what did $ command | which troops were under $ | $ was put in charge of what | which regiments did $ lead
    sameTarget: other units led by the commander of $ | formations under the same general as $
  parent:
    from: Unit
    to: Unit
    labels: subordinate to | parent formation | part of | attached to
    flipped: has subunit | comprises | subordinate unit
    forward:
      roles: parent formation | higher headquarters
      phrases: the formation $ belonged to | the larger force containing $ | the corps above $
      questions: what was $ attached to | which division did $ come under | what sat above $ | $ formed part of what
    backward:
      roles: subunit | component | element
      phrases: the units making up $ | battalions within $ | the elements under $
      questions: what was $ made up of | which battalions belonged to $ | what came under $ | $ consisted of what
    sameTarget: $'s sister units | other battalions in the same formation as $
  record:
    from: Person
    to: Posting
    labels: service record | has posting | military service | enlistment
    flipped: serviceman | record of | person posted
    forward:
      roles: service record | file | posting
      phrases: the army papers of $ | the postings $ had | the file kept on $
      questions: what postings did $ have | find the army papers of $ | which file covers $ | $ appears in which enlistment records
    backward:
      roles: subject | serviceman
      phrases: the soldier named in $ | whoever $ is about | the recruit on $
      questions: whose record is $ | who is named in $ | $ concerns which soldier | who enlisted under $
  postedTo:
    from: Posting
    to: Unit
    labels: unit | posted to | unit of service | served with
    flipped: has posting | muster entry | unit in record
    forward:
      roles: unit | regiment
      phrases: the regiment named in $ | the outfit listed on $ | the unit $ was a posting to
      questions: which regiment is on $ | what outfit does $ list | $ was a posting to where | which unit does $ mention
    backward:
      roles: muster entry
      phrases: postings to $ | the enlistment papers for $ | records of service with $
      questions: which records mention $ | what postings were made to $ | show the muster entries of $ | $ is listed on which files
  ally:
    from: Country
    to: Country
    symmetric: true
    labels: allied with | ally | has alliance with | in league with
    forward:
      roles: ally | confederate | friend
      phrases: the powers on the side of $ | states in league with $ | whoever stood with $
      questions: who was on $'s side | who stood with $ | who had a pact with $ | $ made common cause with whom
  casualties:
    from: Battle
    to: number
    labels: casualties | number of casualties | total losses | killed and wounded
    forward:
      roles: toll | body count | losses
      questions: how many fell at $ | how bloody was $ | how many men were lost in $ | $ cost how many lives
    backward:
      phrases: battles with a toll of $ | fights in which $ fell
      questions: which battle cost $ men | in what action did $ fall
  date:
    from: Battle
    to: date
    labels: date | fought on | point in time | battle date
    forward:
      roles: date | year
      questions: when was $ | what year was $ fought | $ happened when | on what day did the armies meet at $
    backward:
      phrases: battles fought in $ | the clashes of $
      questions: what was fought in $ | which battle took place on $
chains:
  - +record +postedTo = which regiment was $ in | who did $ serve with | $'s outfit
  - <postedTo <record = who served in $ | men of $ | who was on the strength of $
  - <victor +loser = who did $ beat | which powers were defeated by $
  - <loser +victor = who beat $ | who did $ lose to | $ was routed by whom
  - <commander +foughtIn = which battles did $ lead troops in | engagements of the forces under $
  - <war +site = where was $ fought | battlefields of $
  - +record +postedTo +commander = who did $ serve under | who was $'s commanding officer
  - +record +postedTo +foughtIn = which battles might $ have been in | what action did the regiment $ joined see
  - <war <foughtIn +commander = who were the generals in $ | officers who led troops during $
  - <parent +foughtIn +date = when did the battalions of $ see combat | dates units under $ were in action
  - +war <war ! +casualties = how many fell in each of the other battles of the same war as $ | tolls for the rest of the fighting in $'s war
  - +record +postedTo <postedTo <record ! = who else was in $'s regiment | soldiers who served in the same unit as $
words:
  - +record +postedTo = regiment | outfit
  - <postedTo <record = veteran | soldier
  - +record +postedTo <postedTo <record ! = comrade | brother in arms
  - <loser +victor = conqueror
