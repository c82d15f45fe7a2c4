# Model-labelled wordings. The format is described in models/README.md.
classes:
  Politician:
    nouns: politician | person | public figure
    names: Grace Mbeki | Tom Hallworth | A. J. Fontaine | Ingrid Solberg
  Party:
    nouns: political party | party | political group
    names: Green Alliance | SDP | Forward Together | National Farmers and Workers Union
  District:
    nouns: constituency | electoral district | riding | ward
    names: Ashford North | TX-21 | Ward 9 | Lakes and Fells
  Election:
    nouns: election | contest | poll
    names: 2019 general election | Eastport mayoral race 2022 | EL-2016-07 | the spring by-election
  Candidacy:
    nouns: candidacy | nomination | ballot entry
    names: CAND-2291 | nomination 19/044 | K-7730
  Ministry:
    nouns: ministry | department | government body | agency
    names: Ministry of Transport | Home Office | DEFRA | Office for Students
  number:
    names: 18234 | 71500 | 903
  date:
    names: 2019-12-12 | 2022 | 2016-11-08
relations:
  party:
    from: Politician
    to: Party
    labels: party | member of | political affiliation | has party membership
    flipped: has member | party member | affiliate
    forward:
      roles: party | affiliation | political home
      phrases: the party $ belongs to | the camp $ is in | the group whose whip $ takes
      questions: which party is $ in | what are the political colours of $ | whose benches does $ sit on | $ is affiliated with whom
    backward:
      roles: member | politician
      phrases: $ politicians | people in the ranks of $ | card-carrying members of $
      questions: who belongs to $ | who takes the $ whip | who has joined $ | $ counts whom among its ranks
    sameTarget: $'s party colleagues | politicians in the same camp as $
  leads:
    from: Politician
    to: Party
    labels: leader of | leads | chairs | party leadership
    flipped: leader | led by | has chairperson
    forward:
      phrases: the party led by $ | the movement $ fronts | the group with $ at the helm
      questions: which party does $ lead | what movement does $ front | $ is at the helm of what | which party has $ at the top
    backward:
      roles: leader | chair | chief | figurehead
      phrases: whoever fronts $ | the person at the top of $ | the politician heading $
      questions: who leads $ | who calls the shots in $ | who is at the helm of $ | $ is fronted by whom
  represents:
    from: Politician
    to: District
    labels: represents | constituency | member for | holds seat
    flipped: represented by | sitting member | has representative
    forward:
      roles: seat | constituency | district | patch
      phrases: the seat held by $ | the area $ speaks for | the place that sent $ to parliament
      questions: where is $ the mp for | which seat does $ hold | whose voters does $ speak for | $ sits for where
    backward:
      roles: mp | representative | incumbent | deputy
      phrases: the member for $ | whoever holds $ | the person who speaks for $ in parliament
      questions: who represents $ | I live in $ who is my mp | who holds the seat of $ | who did $ send to parliament
    sameTarget: others who sit for the same area as $ | $'s fellow members for the district
  candidate:
    from: Candidacy
    to: Politician
    labels: candidate | nominee | has candidate | person standing
    flipped: has candidacy | stood as | nominated in
    forward:
      roles: candidate | nominee
      phrases: the person named on $ | whoever is put forward in $ | the hopeful behind $
      questions: whose name is on $ | who is put forward in $ | who filed $ | $ nominates whom
    backward:
      roles: candidacy | bid | run | campaign
      phrases: the bids made by $ | $'s runs for office | nominations naming $
      questions: what bids has $ made | which nominations name $ | list the campaigns of $ | $ filed which candidacies
  contest:
    from: Candidacy
    to: Election
    labels: election | contested in | for election | candidacy election
    flipped: has candidacy | ballot entry | nomination received
    forward:
      roles: election | race
      phrases: the race $ was filed for | the vote $ belongs to | the contest $ was entered in
      questions: which race was $ for | what vote was $ entered in | $ belongs to which contest | for which poll was $ lodged
    backward:
      roles: nomination | ballot line
      phrases: the nominations for $ | bids lodged in $ | entries on the ballot in $
      questions: which nominations were lodged for $ | what bids were made in $ | list the ballot entries of $ | $ drew which candidacies
  winner:
    from: Election
    to: Politician
    labels: winner | won by | successful candidate | elected
    flipped: won | elected in | winner of
    forward:
      roles: winner | victor
      phrases: whoever came out on top in $ | the person returned at $ | the one voters chose in $
      questions: who won $ | who got in at $ | who carried $ | $ went to whom
    backward:
      roles: victory | win
      phrases: the races $ won | contests that put $ in office | votes that went $'s way
      questions: which races did $ win | what vote brought $ to power | in which polls did $ come first | $ triumphed in what
  heads:
    from: Politician
    to: Ministry
    labels: minister of | heads | portfolio | responsible for
    flipped: minister | headed by | has secretary
    forward:
      roles: portfolio | brief | department
      phrases: the department run by $ | the ministry $ is in charge of | the brief held by $
      questions: what is $ minister of | which department does $ run | what is the cabinet job of $ | $ holds which brief
    backward:
      roles: minister | secretary | head
      phrases: whoever runs $ | the cabinet member for $ | the politician answerable for $
      questions: who runs $ | who is in charge of $ | who answers to parliament for $ | $ is headed by whom
  under:
    from: Ministry
    to: Ministry
    labels: reports to | parent department | agency of | overseen by
    flipped: oversees | has agency | subordinate body
    forward:
      roles: parent department | sponsor | overseer
      phrases: the department above $ | the ministry $ answers to | the body that supervises $
      questions: who does $ answer to | what does $ come under | which ministry controls $ | $ is an arm of what
    backward:
      roles: agency | arm | quango
      phrases: the agencies under $ | bodies answering to $ | the offices $ supervises
      questions: what comes under $ | which bodies answer to $ | what does $ oversee | $ controls which agencies
    sameTarget: $'s sister agencies | other bodies under the same ministry as $
  succeeded:
    from: Politician
    to: Politician
    labels: succeeded | replaces | predecessor | took office after
    flipped: succeeded by | replaced by | successor
    forward:
      roles: predecessor | forerunner
      phrases: the person $ took over from | whoever had the job before $ | the one $ replaced
      questions: who came before $ | who did $ take over from | whose shoes did $ step into | $ replaced whom
    backward:
      roles: successor | replacement
      phrases: the person who took over from $ | whoever got the job after $ | the one $ handed over to
      questions: who came after $ | who replaced $ | who did $ make way for | $ was followed in office by whom
  coalition:
    from: Party
    to: Party
    symmetric: true
    labels: in coalition with | coalition partner | allied with | governs with
    forward:
      roles: coalition partner | ally
      phrases: the parties governing with $ | whoever shares power with $ | groups in a pact with $
      questions: who does $ govern with | who shares power with $ | who has a pact with $ | $ teamed up with whom
  votes:
    from: Candidacy
    to: number
    labels: votes received | vote count | number of votes | ballots won
    forward:
      roles: tally | vote total | result
      questions: how many votes did $ get | how many people backed $ | what did $ poll | $ drew how many ballots
    backward:
      phrases: bids that polled $ | candidacies with $ votes
      questions: which bid got $ votes | which nomination polled $
  held:
    from: Election
    to: date
    labels: election date | held on | polling day | date
    forward:
      roles: polling day | date
      questions: when was $ | when did people vote in $ | what day do polls open for $ | $ took place when
    backward:
      phrases: votes held on $ | the races of $
      questions: what was voted on in $ | which elections fell on $
chains:
  - <contest +candidate = who ran in $ | who was on the ballot in $ | $ candidates
  - <candidate +contest = which elections did $ stand in | races $ ran in
  - <candidate +votes = how many votes did $ get | how many people voted for $
  - <represents +party = which party holds $ | what colour is the seat of $
  - <winner +held = when was $ elected | what year did $ get voted in
  - <party +heads = which ministries does $ control | portfolios held by $ people
  - <contest +candidate +party = which parties fielded someone in $ | parties on the ballot at $
  - <candidate +contest +held = when did $ run for office | years $ stood
  - +party +coalition <leads = who leads the parties governing with $'s party | heads of the allies of the party $ is in
  - +under <heads +represents = which seat does the minister over agency $ hold | constituency of whoever runs the department $ answers to
  - <heads +succeeded +party = what party was the previous minister of $ from | the one before the current head of $ belonged to which party
  - <candidate +contest <contest +candidate ! = who else ran in the same races as $ | which other candidates has $ been up against
words:
  - <contest +candidate = candidate | contender | runner
  - <candidate +contest <contest +candidate ! = opponent | electoral rival
  - +party <leads = party leader
