# Model-labelled wordings. The format is described in models/README.md.
classes:
  Paper:
    nouns: paper | article | scholarly work | publication
    names: Sparse Codes in the Fly Brain | 10.1000/xq.2021.447 | Why Bridges Fail | On the Limits of Peer Review | arXiv 2203.01544
  Researcher:
    nouns: researcher | person | scholar | academic
    names: Leila Mansour | H. J. Park | Owen Fields | Chiara de Luca
  Grant:
    nouns: grant | award | funded project
    names: R01-GM118822 | Clean Water Futures | EP/T02612X/1 | BRIGHT
  Funder:
    nouns: funder | funding body | funding agency
    names: Halden Trust | NSF | Nordic Council for Basic Research
  Institution:
    nouns: institution | university | research organization
    names: Tartu University | ETH | Institute for Coastal Studies
  Venue:
    nouns: venue | journal | periodical
    names: Cell | Journal of Applied Hydrology | PLOS ONE | Small
  number:
    names: 250000 | 1200000 | 48000
  date:
    names: 2021-03-09 | 2018 | October 2025
relations:
  author:
    from: Paper
    to: Researcher
    labels: author | creator | authored by | has contributor
    flipped: author of | has publication | wrote
    forward:
      roles: author | writer
      phrases: the people who wrote $ | the names on $ | the team behind $
      questions: who wrote $ | whose work is $ | who is on the byline of $ | $ is by whom
    backward:
      roles: paper | publication | output
      phrases: the papers by $ | work $ has written up | articles with $ on the byline
      questions: what has $ published | which studies did $ write | $ bibliography | $ put their name to what
    sameTarget: other papers by the authors of $ | articles that share an author with $
    sameSource: the co-authors of $ | people who have published with $ | $'s collaborators on papers
  reviewer:
    from: Paper
    to: Researcher
    labels: reviewer | reviewed by | has referee | assessed by
    flipped: reviewed | referee for | reviewer of
    forward:
      roles: reviewer | referee
      phrases: the people who refereed $ | whoever vetted $ | the experts who assessed $
      questions: who refereed $ | who checked $ before publication | $ was vetted by whom | who wrote the reports on $
    backward:
      phrases: the manuscripts $ refereed | papers vetted by $ | submissions sent to $ for review
      questions: what has $ refereed | which manuscripts did $ assess | $ gave a verdict on what | reviewing record of $
    sameSource: the fellow referees of $ | others who reviewed the same papers as $
  cites:
    from: Paper
    to: Paper
    labels: cites | references | has reference | refers to
    flipped: cited by | is referenced by | has citing work
    forward:
      roles: reference | source
      phrases: the works $ draws on | papers in the bibliography of $ | everything cited by $ | the earlier studies $ mentions
      questions: what does $ cite | what does $ build on | what is in the reference list of $ | $ points back to which papers | what is cited in $
    backward:
      roles: citing paper | citer
      phrases: the papers that cite $ | later work building on $ | articles with $ in their references
      questions: what cites $ | where has $ been referenced | which studies picked up on $ | $ is mentioned by which papers
    sameTarget: papers that share references with $ | other articles citing the same sources as $
    sameSource: the papers co-cited with $ | works that appear in bibliographies alongside $
  venue:
    from: Paper
    to: Venue
    labels: published in | venue | journal | appears in
    flipped: has article | published | contains paper
    forward:
      roles: journal | venue | outlet
      phrases: the journal that ran $ | where $ appeared | the outlet that accepted $
      questions: where did $ come out | which journal took $ | $ appeared where | who printed $
    backward:
      roles: article
      phrases: the papers in $ | articles that $ ran | work accepted by $
      questions: what has appeared in $ | what did $ print | which studies came out in $ | $ contents
    sameTarget: other articles in the same journal as $ | papers that share a venue with $
  fundedBy:
    from: Paper
    to: Grant
    labels: funded by | acknowledges grant | has funding | supported by
    flipped: has output | resulted in | funds paper
    forward:
      roles: grant | funding
      phrases: the grants acknowledged in $ | the award that paid for $ | the project $ came out of
      questions: which grant paid for $ | what award does $ thank | $ came out of which project | under what grant was $ done
    backward:
      roles: output | deliverable | resulting paper
      phrases: the papers that came out of $ | work paid for by $ | articles acknowledging $
      questions: what came out of $ | what has $ produced | $ led to which papers | which articles credit $
    sameTarget: other papers from the grant behind $ | articles with the same funding as $
  pi:
    from: Grant
    to: Researcher
    labels: principal investigator | led by | has pi | awarded to
    flipped: leads | holds grant | principal investigator of
    forward:
      roles: pi | lead | holder | chief investigator
      phrases: the person heading $ | whoever won $ | the researcher in charge of $
      questions: who heads $ | who landed $ | $ went to whom | who is running $
    backward:
      roles: grant | award | project
      phrases: the grants held by $ | projects $ heads | the awards $ has won
      questions: what funding has $ won | which projects does $ head | $ is pi on what | what did $ get money for
    sameTarget: other grants held by the pi of $ | projects with the same lead as $
  funder:
    from: Grant
    to: Funder
    labels: funder | awarded by | has sponsor | granting agency
    flipped: awards | sponsors | has grant
    forward:
      roles: funder | sponsor | backer
      phrases: the body that awarded $ | whoever bankrolls $ | the agency paying for $
      questions: who pays for $ | where does the money for $ come from | $ was handed out by whom | who foots the bill for $
    backward:
      roles: award | grant
      phrases: the grants given out by $ | projects $ bankrolls | awards from $
      questions: what does $ pay for | which projects got money from $ | $ portfolio | what has $ backed
    sameTarget: other awards from the sponsor of $ | grants with the same funder as $
  affiliation:
    from: Researcher
    to: Institution
    labels: affiliation | affiliated with | works at | has home institution
    flipped: employs | has researcher | affiliate
    forward:
      roles: affiliation | employer | home institution
      phrases: the place $ works | the university where $ is based | the institute that employs $
      questions: where is $ based | who employs $ | $ does research where | which university is $ at
    backward:
      roles: researcher | staff member | scientist
      phrases: the people based at $ | academics from $ | $ staff
      questions: who works at $ | who does research at $ | $ employs whom | which scientists are with $
    sameTarget: the colleagues of $ | researchers at the same institution as $
  advisor:
    from: Researcher
    to: Researcher
    labels: doctoral advisor | advised by | has thesis supervisor | studied under
    flipped: doctoral student | advised | supervisor of
    forward:
      roles: advisor | phd supervisor | mentor
      phrases: the person $ did a phd under | whoever supervised the thesis of $ | the professor who trained $
      questions: who did $ study under | who trained $ | $ was whose student | in whose lab did $ do a doctorate
    backward:
      roles: phd student | advisee | protege
      phrases: the people who did a phd under $ | researchers trained by $ | everyone $ mentored
      questions: who studied under $ | whose thesis did $ supervise | $ mentored whom | who got a doctorate with $
    sameTarget: the academic siblings of $ | others trained by the advisor of $
  amount:
    from: Grant
    to: number
    labels: amount awarded | total budget | has value | award amount
    forward:
      roles: budget | value | size
      questions: how much is $ worth | how big is $ | how much money came with $ | $ is for what sum
    backward:
      phrases: grants worth $ | awards of $ euros
      questions: which grant came to $ | what project has a budget of $
  published:
    from: Paper
    to: date
    labels: publication date | issued | date published | year
    forward:
      roles: publication date | year
      questions: when did $ come out | what year is $ from | $ appeared when | when did $ go to print
    backward:
      phrases: papers from $ | articles that came out in $
      questions: what was published in $ | which studies date from $
chains:
  - +fundedBy +funder = who paid for the research in $ | which agency is thanked in $
  - <cites +author = who has cited $ | people building on $
  - <author +venue = where does $ publish | $ journals
  - <pi +funder = who funds $ | where does $ get grant money from
  - +advisor +advisor = who trained the person who trained $ | the supervisor of $ studied under whom
  - <author <cites +author = who cites the work of $ | people whose papers reference something $ wrote
  - <funder +pi +affiliation = which universities get money from $ | where are $ grantees based
  - <author +author ! +affiliation = where do the co-authors of $ work | institutions of others who publish with $
  - <affiliation <pi +amount = how big are the grants led from $ | award sizes for pis at $
  - <funder <fundedBy +venue = where does research paid for by $ get published | journals that ran $ funded work
  - <venue +reviewer +affiliation = where do the referees for $ work | $ reviewers come from which institutions
  - <pi <fundedBy <cites +published = when was work from the grants of $ cited | dates of papers citing outputs of projects $ leads
words:
  - <author +author ! = co-author | collaborator
  - <funder +pi = grantee | awardee
  - +advisor +advisor = academic grandparent
  - +affiliation <affiliation ! = colleague
