# Model-labelled wordings. The format is described in models/README.md.
classes:
  Letter:
    nouns: letter | item of correspondence | missive | document
    names: MS 4412/7 | Note on the Late Frost | My Dear Sister | CORR-1871-093 | Telegram from the Front
  Person:
    nouns: person | correspondent | agent
    names: Harriet Coyle | Lord Ashby | J. W. Brandt | Amina Sesay
  Collection:
    nouns: collection | fonds | record set | archival unit
    names: Coyle Family Papers | GB 0231 D/AS | Home Correspondence | Series 4
  Archive:
    nouns: archive | repository | record office
    names: Wexcombe Record Office | NAS-E | The Old Mint Muniment Room
  Place:
    nouns: place | town | location
    names: Bath | Trieste | Cape Coast | Little Reading
  number:
    names: 4 | 38 | 210
  date:
    names: 1871-03-09 | 1914 | 1802-11-30
relations:
  sender:
    from: Letter
    to: Person
    labels: sender | sent by | has author | letter from | originator
    flipped: sent | sender of | wrote letter
    forward:
      roles: sender | writer | signatory
      phrases: the person who penned $ | whoever signed $ | the correspondent behind $
      questions: who is $ from | whose signature is at the foot of $ | who put $ in the post | $ was penned by whom | who dashed off $
    backward:
      roles: outgoing letter | outgoing mail
      phrases: the letters from $ | everything $ posted | the notes signed by $ | mail penned by $
      questions: what did $ put in the post | which letters bear the signature of $ | $ outgoing mail | what survives from the pen of $
    sameTarget: other letters from whoever signed $ | the letters with the same writer as $
  recipient:
    from: Letter
    to: Person
    labels: recipient | addressed to | has addressee | letter to
    flipped: received | addressee of | incoming letter
    forward:
      roles: addressee | recipient | intended reader
      phrases: the person $ was written to | whoever got $ | the correspondent $ was meant for
      questions: who was $ for | whose name is on the envelope of $ | $ went to whom | who was on the receiving end of $ | who got $
    backward:
      roles: incoming letter | incoming mail
      phrases: the letters to $ | the mail $ got | everything written to $ | notes meant for $
      questions: what post did $ get | which letters reached $ | what was sent to $ | what landed in the letterbox of $
    sameTarget: other letters to whoever got $ | mail meant for the same person as $
    sameSource: the people who got the same letter as $ | the fellow addressees of $
  mentions:
    from: Letter
    to: Person
    labels: mentions | refers to person | has name access point | person named
    flipped: mentioned in | referenced by | is subject of
    forward:
      phrases: the people talked about in $ | anyone who crops up in $ | the figures discussed in $
      questions: who comes up in $ | who does $ gossip about | whose names get dropped in $ | $ talks about whom
    backward:
      phrases: the letters that talk about $ | correspondence in which $ crops up | letters concerning $
      questions: where does $ crop up | which letters bring up $ | is there anything that speaks of $ | $ figures in which letters
    sameSource: the people named alongside $ | others who crop up in the same letters as $
  reply:
    from: Letter
    to: Letter
    labels: in reply to | responds to | answers | is response to
    flipped: has reply | answered by | response
    forward:
      phrases: the letter that $ answers | the note that prompted $ | the original $ was written in response to
      questions: what is $ an answer to | which letter prompted $ | $ writes back about which letter | what was $ reacting to | what provoked $
    backward:
      roles: reply | answer | response
      phrases: the answer to $ | the letters that $ prompted | what came back in response to $
      questions: what came back after $ | which letter answers $ | how was $ answered | $ drew what response | what did $ provoke
    sameTarget: other answers to the letter that prompted $ | the letters reacting to the same note as $
  filed:
    from: Letter
    to: Collection
    labels: in collection | filed in | is included in | archival unit
    flipped: has item | includes record | contains document
    forward:
      roles: collection | file
      phrases: the papers $ is kept among | the collection holding $ | the file $ sits in
      questions: which papers is $ among | what is $ catalogued under | which file do I order to see $ | $ belongs in which collection
    backward:
      roles: item | content
      phrases: the letters in $ | the items catalogued under $ | the correspondence kept among $
      questions: what letters are in $ | itemise $ | which documents will I find in $ | $ holds what correspondence
    sameTarget: the letters boxed with $ | other items from the same papers as $
  parent:
    from: Collection
    to: Collection
    labels: part of | parent unit | is subseries of | broader record set
    flipped: has subseries | has part | child unit
    forward:
      roles: parent collection | parent fonds
      phrases: the larger collection $ falls under | the level above $ | the fonds that takes in $
      questions: what does $ fall under | what is one level up from $ | $ is a section of what | which bigger collection takes in $
    backward:
      roles: subseries | subdivision | section
      phrases: the series under $ | the sections $ is split into | the units one level below $
      questions: how is $ broken down | what falls under $ | which series make up $ | $ is divided into what
    sameTarget: the sibling series of $ | other sections of the fonds $ falls under
  holder:
    from: Collection
    to: Archive
    labels: repository | held by | has custodian | holding institution
    flipped: holds | custodian of | has holding
    forward:
      roles: custodian | keeper | repository
      phrases: the archive that looks after $ | the institution housing $ | the record office where $ can be consulted
      questions: where can I consult $ | who looks after $ | which reading room do I visit for $ | $ ended up at which institution
    backward:
      roles: holding
      phrases: the collections at $ | the papers in the care of $ | the fonds housed by $
      questions: what papers does $ look after | which collections can be consulted at $ | what is in the strongroom of $ | $ holdings
    sameTarget: other collections under the same roof as $ | papers housed in the same archive as $
  donor:
    from: Collection
    to: Person
    labels: donor | deposited by | immediate source of acquisition | acquired from
    flipped: donated | depositor of
    forward:
      roles: donor | depositor | benefactor
      phrases: whoever handed over $ | the person who gifted $ | the one who gave $ to the archive
      questions: who handed over $ | who do we have to thank for $ | $ was a gift from whom | who did the archive get $ from
    backward:
      roles: donation | deposit
      phrases: the papers $ handed over | collections gifted by $ | the fonds that came in from $
      questions: what did $ give to the archive | which papers were a gift of $ | $ handed over what | what came in thanks to $
  origin:
    from: Letter
    to: Place
    labels: place of writing | sent from | has origin | letter origin
    flipped: origin of | place of dispatch for
    forward:
      roles: postmark | place of origin
      phrases: the town $ was posted in | the place where $ was penned | the place in the dateline of $
      questions: where was $ posted | what town is on the postmark of $ | $ was mailed from where | where was the writer when composing $
    backward:
      phrases: letters postmarked $ | the mail that left $ | notes penned in $
      questions: what was mailed from $ | which letters were composed in $ | anything postmarked $ | what post came out of $
    sameTarget: letters with the same postmark as $ | other mail from the town where $ was penned
  dated:
    from: Letter
    to: date
    labels: date | date written | created on | letter date
    forward:
      roles: date
      questions: when was $ penned | how far back does $ go | $ is from what year | what day did $ go in the post
    backward:
      phrases: letters dated $ | the mail from $
      questions: what was written on $ | which letters go back to $
  extent:
    from: Collection
    to: number
    labels: extent | number of boxes | box count
    forward:
      roles: size | extent
      questions: how big is $ | how many boxes does $ fill | how much material is there in $ | how bulky is $
    backward:
      phrases: collections filling $ boxes
      questions: which papers run to $ boxes
chains:
  - <sender +recipient = who did $ write to | who heard from $ | $ sent mail to whom
  - <recipient +sender = who wrote to $ | who did $ hear from | $ got post from whom
  - <sender +mentions = who does $ gossip about | people $ wrote about
  - <mentions +sender = who wrote about $ | who brings up $ in their letters
  - <sender +origin = where did $ write from | towns $ posted mail in
  - <reply +sender = who answered $ | who wrote back after $
  - <reply +dated = when was $ answered | date of the comeback to $
  - +reply +sender = whose letter is $ answering | who wrote the note that prompted $
  - +filed +holder = which archive has $ | where do I go to see the original of $
  - <sender +filed +holder = which archives have letters from $ | where can I read what $ wrote
  - <recipient <reply +origin = where were the answers to letters sent to $ posted | postmarks on replies to the mail $ got
  - +filed +parent +donor = who gave the larger fonds that the file with $ falls under | donor of the parent of the series $ is in
  - <holder <filed +sender = whose letters can I read at $ | letter writers represented in the holdings of $
  - <donor <filed +recipient = who are the letters that $ handed over written to | addressees in the papers gifted by $
  - <sender +recipient <recipient +sender ! = who else wrote to the people $ wrote to | others who sent mail to the addressees of $
words:
  - <sender +recipient = addressee
  - <reply +sender = respondent
