# Model-labelled wordings. The format is described in models/README.md.
classes:
  Person:
    nouns: laureate | person | winner | recipient
    names: Hedda Brandt | Kenji Morita | A. K. Osei | Lucia Ferreira Prado
  Award:
    nouns: award | laureate award | conferral | award record
    names: award 1987-3 | AW-2204 | Halden Medal 1962 | 2011 Prize for Clean Water
  Prize:
    nouns: prize | honour | medal | distinction
    names: Halden Medal | The Open Door Prize | Golden Compass for Geography | Best First Work
  Organization:
    nouns: organization | institution | university | academy
    names: Royal Institute of Tallinn | Westbrook College | CNRB | Friends of the Sea Foundation
  Country:
    nouns: country | nation | place
    names: Norway | South Korea | Ghana | the Netherlands
  date:
    names: 1962 | 2011 | 10 December 1998
  number:
    names: 50000 | 1200000 | 750
  text:
    names: for work on coral reefs | for a lifetime in poetry | services to peace
relations:
  recipient:
    from: Award
    to: Person
    labels: laureate | awarded to | has recipient | winner | award recipient
    flipped: received | has award | won | laureate award
    forward:
      roles: recipient | winner | laureate | honouree | awardee
      phrases: the person who received $ | whoever took home $ | those honoured with $
      questions: who got $ | $ went to whom | who walked away with $ | who was presented with $
    backward:
      roles: award | win | accolade
      phrases: the awards given to $ | the wins $ has notched up | every accolade bestowed on $
      questions: which awards went to $ | what is in the trophy cabinet of $ | list the wins for $ | what was conferred on $
    sameSource: the people who shared an award with $ | the co-winners of $ | whoever was honoured jointly with $
  nominator:
    from: Award
    to: Person
    labels: nominated by | nominator | has proposer | put forward by
    flipped: nominated for award | proposer of | made nomination
    forward:
      roles: nominator | proposer
      phrases: the person who made the nomination for $ | whoever proposed the winner of $ | those who put a name forward for $
      questions: who made the nomination behind $ | whose proposal led to $ | who put the winner up for $ | $ was proposed by whom
    backward:
      roles: successful nomination
      phrases: the awards proposed by $ | wins that followed a nomination from $ | the awards $ put someone up for
      questions: which awards did $ propose | what came of the nominations by $ | for which awards was $ the proposer | which wins did $ lobby for
  prize:
    from: Award
    to: Prize
    labels: prize | of prize | prize category | award type
    flipped: has conferral | awarded as | has edition
    forward:
      roles: prize | category
      phrases: the prize that $ is an edition of | the category $ was given in | the honour conferred in $
      questions: which prize was $ | in what category was $ given | $ belongs to which prize | what honour was handed out as $
    backward:
      roles: edition | conferral
      phrases: the awards made under $ | each presentation of $ | the individual conferrals of $
      questions: which awards have been made under $ | list every presentation of $ | what editions has $ had | award records for $
  year:
    from: Award
    to: date
    labels: year | award year | date awarded | conferred on
    forward:
      roles: year | date
      phrases: the year $ was handed out | the day $ was presented
      questions: when was $ given | $ dates from what year | when was the ceremony for $ | in which year was $ announced
    backward:
      phrases: the awards of $ | honours handed out in $
      questions: what was awarded in $ | which awards date from $
    sameTarget: awards from the same year as $ | the other honours given when $ was
  amount:
    from: Award
    to: number
    labels: prize amount | prize money | cash value | sum awarded
    forward:
      roles: purse | prize money | value | amount
      phrases: the cash that came with $ | the sum paid out for $
      questions: how much was $ worth | how much money came with $ | how big was the cheque for $ | what did $ pay
    backward:
      phrases: awards worth $
      questions: which award came with $ in cash | what paid out $
  motivation:
    from: Award
    to: text
    labels: motivation | citation | awarded for | reason
    forward:
      roles: citation | motivation | rationale
      phrases: the reason given for $ | what $ recognised
      questions: why was $ given | what was $ for | what achievement did $ recognise | on what grounds was $ made
    backward:
      phrases: the award whose citation reads $
      questions: which award was given with the words $ | what has the motivation $
  awardedBy:
    from: Prize
    to: Organization
    labels: awarded by | awarding body | conferred by | has presenter
    flipped: awards | confers | administers prize
    forward:
      roles: awarding body | presenter | organiser
      phrases: the body that hands out $ | whoever runs $ | the institution behind $
      questions: who gives out $ | who decides on $ | which academy is behind $ | $ is bestowed by whom
    backward:
      phrases: the prizes given by $ | the honours $ hands out | medals in the gift of $
      questions: what prizes does $ give | which medals does $ run | what can one win from $ | $ bestows what
    sameTarget: other prizes from the body behind $ | honours with the same organiser as $
  affiliation:
    from: Person
    to: Organization
    labels: affiliation | affiliated with | works at | university
    flipped: has affiliate | employs | faculty member
    forward:
      roles: affiliation | institution | employer | university
      phrases: the institution where $ worked | the university $ is attached to | where $ holds a post
      questions: where did $ work | which institution is $ with | where was $ based | $ did research at which university
    backward:
      roles: affiliate | faculty member | researcher
      phrases: the laureates at $ | people attached to $ | those who held a post at $
      questions: who worked at $ | which laureates can $ claim | who is on the faculty at $ | $ employed whom
    sameTarget: the colleagues of $ | others at the same institution as $ | laureates who worked where $ did
  bornIn:
    from: Person
    to: Country
    labels: birth country | born in | birth place | country of birth
    flipped: birthplace of | has native
    forward:
      roles: birthplace | native country | homeland
      phrases: the country where $ was born | the land $ hails from | where $ is originally from
      questions: where was $ born | where is $ from | which country produced $ | $ is a native of where
    backward:
      roles: native
      phrases: laureates born in $ | the winners who hail from $ | $ born recipients
      questions: who was born in $ | which winners come from $ | what laureates has $ produced | who hails from $
    sameTarget: the compatriots of $ by birth | others born in the same country as $
  diedIn:
    from: Person
    to: Country
    labels: death country | died in | death place | country of death
    flipped: death place of | died here
    forward:
      roles: place of death | country of death
      phrases: the country where $ died | where $ passed away | the land in which $'s life ended
      questions: where did $ die | in which country did $ pass away | $ ended their days where | where did death come to $
    backward:
      phrases: laureates who died in $ | the winners who passed away in $ | those whose lives ended in $
      questions: who died in $ | which winners ended their days in $ | laureate deaths in $ | who passed away in $
  advisor:
    from: Person
    to: Person
    labels: doctoral advisor | studied under | has mentor | student of
    flipped: doctoral student | supervised | mentor of
    forward:
      roles: advisor | mentor | supervisor | teacher
      phrases: the person $ studied under | whoever trained $ | the professor who oversaw $'s thesis
      questions: who taught $ | under whom did $ study | whose pupil was $ | $ was mentored by who
    backward:
      roles: student | pupil | protege | mentee
      phrases: the people $ trained | those who studied under $ | everyone mentored by $
      questions: who did $ teach | who learned from $ | whose thesis did $ supervise | $ was mentor to whom
    sameTarget: the fellow students of $ | others trained by the mentor of $
chains:
  - <recipient +prize = what did $ win | which prizes has $ picked up | $ is a laureate of what
  - <prize +recipient = who has won $ | past winners of $ | $ laureates
  - <recipient +year = when did $ win | what year was $ honoured
  - <recipient +motivation = why did $ win | what was $ recognised for | what earned $ the prize
  - <recipient +nominator = who nominated $ | who put $ forward
  - <year +recipient = who won in $ | $ winners
  - <recipient +amount = how much did $ get | what was $ paid for winning
  - <prize +recipient +bornIn = where do winners of $ come from | $ has gone to people born where
  - <affiliation <recipient +prize = what have people at $ won | prizes picked up by $ faculty
  - <recipient +prize +awardedBy = which bodies have honoured $ | who gives the prize that $ won
  - <advisor <recipient +year = when did students of $ win | years in which someone trained by $ was honoured
  - <recipient +recipient ! +affiliation = where did the co-winners of $ work | institutions of those who shared the award with $
  - <bornIn <recipient +motivation = what were laureates from $ honoured for | why did people born in $ win
  - <recipient +prize <prize +recipient ! = who else has won the same prize as $ | other holders of the medal $ got
words:
  - <prize +recipient = winner | laureate | medallist | holder
  - <recipient +recipient ! = co-winner | co-laureate | co-recipient
  - <recipient +amount = winnings | prize money
  - <nominator +recipient = nominee
