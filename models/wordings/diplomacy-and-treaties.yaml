# Model-labelled wordings. The format is described in models/README.md.
classes:
  Treaty:
    nouns: treaty | agreement | convention | accord
    names: Peace of Lindau | Open Skies | UNTS 14668 | Convention on the Use of Shared Rivers
  State:
    nouns: state | country | nation
    names: Portugal | Republic of Veland | NZL | Ivory Coast
  Diplomat:
    nouns: diplomat | envoy | person
    names: Helena Brask | Sir Alan Frost | K. Mensah | Li Wenhao
  Posting:
    nouns: posting | appointment | diplomatic assignment
    names: POST-2019-14 | tour 311 | accreditation 88/B
  City:
    nouns: city | place | venue
    names: Geneva | The Hague | Nice | Montego Bay
  date:
    names: 1969-05-23 | 1815 | 2004-01-01
  number:
    names: 14 | 85 | 320
relations:
  signatory:
    from: Treaty
    to: State
    labels: signatory | signed by | has signatory | treaty signer
    flipped: signed | signatory of
    forward:
      roles: signatory | signer
      phrases: the countries that put their name to $ | the states that inked $ | the nations whose signature is on $
      questions: who put their name to $ | which countries inked $ | whose signatures are on $ | $ was signed by who
    backward:
      phrases: the deals $ inked | agreements bearing the signature of $ | the pacts $ put its name to
      questions: what has $ put its name to | which deals did $ ink | $ signature appears on what | pacts signed by $
    sameSource: the co-signatories of $ | countries that inked a deal with $
  ratified:
    from: Treaty
    to: State
    labels: ratified by | state party | has ratification from
    flipped: ratified | party to | has ratified
    forward:
      roles: party | ratifier
      phrases: the countries bound by $ | states whose parliaments approved $ | the nations where $ is law
      questions: who is legally bound by $ | whose parliaments approved $ | where is $ binding | $ has been formally confirmed by whom
    backward:
      roles: treaty obligation
      phrases: the agreements binding on $ | pacts approved by the parliament of $ | the conventions $ must abide by
      questions: what is $ bound by | which pacts did the parliament of $ approve | what must $ abide by | $ has formally confirmed which accords
    sameSource: other states bound by the same pacts as $ | the treaty partners of $
  depositary:
    from: Treaty
    to: State
    labels: depositary | deposited with | has depositary government
    flipped: depositary of | depositary for
    forward:
      roles: depositary | custodian
      phrases: the government that keeps the original of $ | the state safeguarding the text of $ | the country $ is lodged with
      questions: who keeps the original of $ | with whom is $ lodged | where do instruments for $ get sent | who has custody of $
    backward:
      phrases: the treaties lodged with $ | the originals $ keeps | accords in the custody of $
      questions: which originals does $ keep | what is lodged with $ | $ has custody of which texts | what does $ safeguard
  supersedes:
    from: Treaty
    to: Treaty
    labels: supersedes | replaces | abrogates | successor to
    flipped: superseded by | replaced by | has successor
    forward:
      roles: predecessor | forerunner
      phrases: the deal $ did away with | the pact that gave way to $ | the accord in force before $
      questions: what did $ do away with | what applied before $ | which pact gave way to $ | $ took over from what | what did $ make obsolete
    backward:
      roles: successor | replacement
      phrases: the deal that did away with $ | the pact $ gave way to | the accord that took over from $
      questions: what did away with $ | what applies now instead of $ | $ gave way to what | what took over from $ | what made $ obsolete
    sameSource: other pacts swept away along with $ | treaties with the same successor as $
  recognises:
    from: State
    to: State
    labels: recognises | has recognised | extends recognition to
    flipped: recognised by | has recognition from
    forward:
      phrases: the countries $ accepts as sovereign | the states $ acknowledges | nations that are legitimate in the eyes of $
      questions: who does $ accept as sovereign | whose independence has $ acknowledged | $ treats whom as a real country | which states exist in the eyes of $
    backward:
      phrases: the countries that accept $ as sovereign | the states acknowledging $ | governments that see $ as legitimate
      questions: who accepts $ as sovereign | who has acknowledged the independence of $ | in whose eyes is $ a country | $ won acceptance from whom
  negotiator:
    from: Treaty
    to: Diplomat
    labels: negotiator | negotiated by | has plenipotentiary
    flipped: negotiated | negotiator of
    forward:
      roles: negotiator | architect | broker
      phrases: the people who hammered out $ | whoever brokered $ | the envoys at the table for $
      questions: who hammered out $ | who was at the table for $ | $ was brokered by whom | who thrashed out the terms of $
    backward:
      phrases: the deals $ brokered | accords hammered out by $ | the pacts $ sat at the table for
      questions: what did $ broker | which deals did $ thrash out | $ was the architect of what | what came of talks involving $
    sameSource: the people at the same table as $ | the fellow negotiators of $
  venue:
    from: Treaty
    to: City
    labels: place of signing | concluded at | done at | signing location
    flipped: signing place of | hosted signing
    forward:
      roles: signing venue
      phrases: the city where $ was sealed | the town that hosted the ceremony for $ | the place $ was struck in
      questions: where was $ struck | which city hosted the ceremony for $ | $ was sealed where | where did they put pen to paper on $
    backward:
      phrases: the deals struck in $ | accords sealed at $ | the pacts that came out of $
      questions: what was agreed in $ | which deals were struck at $ | $ accords | what got sealed in $
    sameTarget: other deals struck in the same city as $ | accords sealed where $ was
  envoy:
    from: Posting
    to: Diplomat
    labels: appointee | held by | has envoy | posting holder
    flipped: has posting | served in | holds appointment
    forward:
      roles: holder | incumbent
      phrases: the diplomat who filled $ | whoever was picked for $ | the person serving out $
      questions: who filled $ | who was picked for $ | $ went to whom | who served out $
    backward:
      roles: posting | tour | stint
      phrases: the tours $ did | the assignments given to $ | the stints of $ abroad
      questions: what tours did $ do | which assignments went to $ | service record of $ | $ filled which posts
  sending:
    from: Posting
    to: State
    labels: sending state | represents | on behalf of | appointed by
    flipped: sending state of | made appointment
    forward:
      roles: sending state | home government
      phrases: the country represented in $ | the government that made $ | the state $ speaks for
      questions: on whose behalf is $ | which government made $ | $ speaks for what country | who is the sender in $
    backward:
      phrases: the postings made by $ | assignments on behalf of $ | the missions $ sent abroad
      questions: what postings has $ made | which assignments are on behalf of $ | outgoing missions of $ | $ sent out which missions
  receiving:
    from: Posting
    to: State
    labels: receiving state | accredited to | host country | posted to
    flipped: hosts posting | receiving state of
    forward:
      roles: host | host country
      phrases: the country $ is served in | the state hosting $ | the government that accepted the credentials for $
      questions: where is $ served | who hosts $ | $ takes you to which country | who accepted the credentials for $
    backward:
      phrases: the postings to $ | foreign missions in $ | the tours served in $
      questions: what missions does $ host | which tours were served in $ | incoming postings of $ | assignments to $
  force:
    from: Treaty
    to: date
    labels: entry into force | effective date | in force since
    forward:
      roles: effective date | commencement
      questions: when did $ kick in | since when has $ applied | $ took effect when | when did $ become binding
    backward:
      phrases: treaties that took effect on $
      questions: what kicked in on $
  articles:
    from: Treaty
    to: number
    labels: number of articles | article count | provisions
    forward:
      roles: length
      questions: how long is $ | how many clauses are in $ | $ runs to how many articles | how lengthy is the text of $
    backward:
      phrases: treaties with $ clauses
      questions: which accord has $ articles
chains:
  - <envoy +receiving = where has $ been stationed | $ was ambassador to which countries
  - <envoy +sending = who does $ speak for | which country sent $ | $ is whose ambassador
  - <receiving +envoy = who has been ambassador to $ | foreign envoys in $
  - <sending +envoy = who represents $ abroad | ambassadors from $
  - <sending +receiving = where does $ keep embassies | $ sends envoys to whom
  - <receiving +sending = who has an embassy in $ | countries that send envoys to $
  - <supersedes +force = when did the replacement for $ kick in | start date of what took over from $
  - +supersedes +signatory = who had inked the deal $ did away with | signers of the forerunner of $
  - +negotiator <envoy +sending = which governments did the brokers of $ speak for | who sent the people that hammered out $
  - <sending +envoy <negotiator = what deals did envoys from $ broker | accords hammered out by ambassadors of $
  - <envoy +receiving <ratified = what pacts bind the countries $ was stationed in | treaty obligations of the hosts of $
  - <venue <supersedes +ratified = who is bound by the successors of deals struck in $ | parties to whatever replaced the $ accords
  - <recognises <sending +envoy = ambassadors of the countries that accept $ as sovereign | who speaks for the states acknowledging $
  - <envoy +receiving <receiving +envoy ! = who else was stationed in the same country as $ | other envoys to the hosts of $
words:
  - <sending +envoy = ambassador | emissary | representative
  - <envoy +receiving = host country
