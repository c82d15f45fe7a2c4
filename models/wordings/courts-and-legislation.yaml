# Model-labelled wordings. The format is described in models/README.md.
classes:
  Case:
    nouns: case | court case | lawsuit | proceeding | decision
    names: Harlow v. Denton Mills | C-312/19 | In re Estate of Moss | 2014 UKSC 38 | State v. Young
  Court:
    nouns: court | tribunal | judicial body
    names: Ninth Circuit | High Court of Westmark | Landgericht Bonn | SDNY
  Judge:
    nouns: judge | justice | judicial officer
    names: Justice Amara Cole | Lord Penhale | R. T. Ishikawa | Helen Marsh
  Party:
    nouns: party | litigant | legal person
    names: Denton Mills Ltd | Maria Harlow | City of Eastport | Friends of the River
  Act:
    nouns: act | statute | law | legislation
    names: Clean Water Act | Regulation 2016/679 | Right to Know Act 1998 | Public Law 104-191
  number:
    names: 250000 | 12000 | 1500000
  date:
    names: 2014-07-02 | 1998 | 2020-01-01
relations:
  plaintiff:
    from: Case
    to: Party
    labels: plaintiff | claimant | brought by | has applicant | filed by
    flipped: plaintiff in | filed | claimant in
    forward:
      roles: plaintiff | claimant | complainant | petitioner
      phrases: the party that brought $ | whoever sued in $ | the side that started $
      questions: who brought $ | who was suing in $ | who went to court in $ | $ was launched by whom
    backward:
      roles: claim | complaint
      phrases: the suits filed by $ | actions $ brought | litigation started by $
      questions: what suits has $ filed | in which cases is $ suing | what did $ take to court | $ initiated which proceedings
    sameTarget: other suits by the claimant in $ | cases brought by the same party as $
    sameSource: $'s co-plaintiffs | those who sued jointly with $
  defendant:
    from: Case
    to: Party
    labels: defendant | respondent | brought against | has accused
    flipped: defendant in | sued in | respondent in
    forward:
      roles: defendant | respondent | accused
      phrases: the party sued in $ | whoever was in the dock in $ | the target of $
      questions: who was sued in $ | who was on trial in $ | $ was against whom | who had to answer the claim in $
    backward:
      phrases: suits against $ | the cases $ had to defend | proceedings targeting $
      questions: what cases is $ facing | in which suits was $ on the receiving end | any litigation against $ | $ stood trial in what
    sameTarget: other suits against the defendant in $ | cases aimed at the same party as $
    sameSource: $'s co-defendants | those sued along with $
  court:
    from: Case
    to: Court
    labels: court | heard in | forum | adjudicating body
    flipped: heard | docket entry | has case
    forward:
      roles: court | forum | venue
      phrases: the court that heard $ | the tribunal $ came before | the place where $ was tried
      questions: where was $ tried | which court handled $ | $ came before which tribunal | where was $ litigated
    backward:
      roles: docket | caseload | ruling
      phrases: matters before $ | the cases tried at $ | judgments handed down by $
      questions: what has $ heard | what is on the docket at $ | which disputes came before $ | $ handed down which rulings
    sameTarget: cases from the same court as $ | other matters before the tribunal that heard $
  judge:
    from: Case
    to: Judge
    labels: judge | decided by | presiding judge | has panel member
    flipped: presided over | decided | sat on
    forward:
      roles: judge | bench | adjudicator
      phrases: whoever presided over $ | the justices who ruled on $ | the judge who tried $
      questions: who decided $ | who was on the bench for $ | who gave judgment in $ | $ was argued before whom
    backward:
      roles: ruling | judgment | decision
      phrases: the cases $ ruled on | trials presided over by $ | matters argued before $
      questions: what has $ ruled on | which trials did $ oversee | $ gave judgment in what | what came up before $
    sameTarget: cases with the same judge as $ | other rulings by whoever decided $
    sameSource: judges who sat on a panel with $ | those who heard a case together with $
  cites:
    from: Case
    to: Case
    labels: cites | relies on | refers to precedent | has citation
    flipped: cited by | precedent for | referred to in
    forward:
      roles: precedent | authority
      phrases: the authorities $ relies on | earlier rulings quoted in $ | the case law behind $
      questions: what does $ cite | which precedents does $ lean on | what authority is invoked in $ | $ draws on which rulings
    backward:
      roles: progeny | citing case
      phrases: later cases that quote $ | decisions relying on $ | judgments that mention $
      questions: what cites $ | where has $ been relied on | which rulings build on $ | $ is invoked in what
    sameTarget: cases resting on the same precedents as $ | other rulings that quote what $ quotes
    sameSource: authorities cited alongside $ | cases quoted in the same judgments as $
  overrules:
    from: Case
    to: Case
    labels: overrules | overturned | reverses | sets aside
    flipped: overruled by | reversed by | set aside in
    forward:
      phrases: the ruling that $ overturned | the precedent thrown out by $ | the decisions $ did away with
      questions: what did $ overturn | which ruling did $ quash | what stopped being good law because of $ | $ reversed what
    backward:
      phrases: the ruling that overturned $ | the decision which quashed $ | the case that put an end to $
      questions: what overturned $ | which judgment threw out $ | $ was reversed by what | what made $ bad law
  applies:
    from: Case
    to: Act
    labels: interprets | applies legislation | legal basis | decided under
    flipped: interpreted in | applied in | has case law
    forward:
      roles: legal basis | governing statute
      phrases: the statute at issue in $ | the law $ turned on | the legislation construed in $
      questions: which law was $ about | what statute did $ turn on | $ was brought under what act | what legislation was at stake in $
    backward:
      roles: case law | jurisprudence
      phrases: cases brought under $ | rulings on the meaning of $ | litigation over $
      questions: where has $ been tested in court | which cases construe $ | any rulings on $ | $ was at issue in what
    sameTarget: cases under the same statute as $ | other rulings on the law at issue in $
  amends:
    from: Act
    to: Act
    labels: amends | modifies | changes | amendment to
    flipped: amended by | has amendment | modified by
    forward:
      roles: principal act
      phrases: the law that $ changes | the statutes rewritten by $ | the legislation $ revises
      questions: what does $ amend | which law did $ rewrite | $ makes changes to what | what was altered by $
    backward:
      roles: amendment | revision
      phrases: the acts that changed $ | later laws revising $ | legislation that rewrote $
      questions: what amended $ | which acts altered $ | $ has been updated by what | what changes were passed to $
  appealsTo:
    from: Court
    to: Court
    labels: appeals to | higher court | subordinate to | has appellate court
    flipped: hears appeals from | lower court | supervises
    forward:
      roles: appellate court | superior court
      phrases: the court above $ | the bench that reviews $ | the next instance after $
      questions: where do appeals from $ go | who reviews decisions of $ | if I lose at $ where do I go next | which court sits above $
    backward:
      roles: lower court | inferior court
      phrases: the courts below $ | tribunals whose rulings go up to $ | the courts $ oversees
      questions: whose appeals does $ hear | which courts sit under $ | $ reviews which tribunals | where do appeals to $ come from
  damages:
    from: Case
    to: number
    labels: damages awarded | award amount | compensation | has damages
    forward:
      roles: award | payout | damages
      questions: how much was awarded in $ | how much did the loser pay in $ | how big was the payout in $ | $ ended in what sum
    backward:
      phrases: cases with a payout of $ | suits that won $
      questions: which case awarded $ | in what suit was $ paid out
  inForce:
    from: Act
    to: date
    labels: entry into force | effective date | commencement | in force from
    forward:
      roles: start date | commencement date
      questions: when did $ take effect | since when does $ apply | when did $ kick in | $ has been law since when
    backward:
      phrases: laws that took effect on $ | statutes applying from $
      questions: what became law in $ | which acts kicked in on $
chains:
  - <plaintiff +defendant = who has $ sued | who did $ take to court | $ filed against whom
  - <defendant +plaintiff = who sued $ | who is taking legal action against $ | $ got sued by who
  - <defendant +damages = how much was $ ordered to pay | payouts in suits against $
  - <judge +applies = which statutes has $ ruled on | laws construed by $
  - +court +appealsTo = where would an appeal in $ go | which court could review $
  - <overrules +judge = which judges overturned $ | who threw out the ruling in $
  - <judge <overrules +court = which courts have reversed $ | where did rulings by $ get overturned
  - +applies <amends +inForce = when did changes to the law at issue in $ take effect | start dates of amendments to the statute behind $
  - <applies <cites +judge = which judges have quoted the case law on $ | who decided cases relying on rulings under $
  - +defendant <defendant ! +plaintiff = who brought the other suits against the defendant in $ | claimants in other cases against whoever was sued in $
  - <appealsTo <court +judge = who tries cases in the courts below $ | judges whose rulings go up to $
  - <plaintiff +defendant <plaintiff +court = where have the people $ sued brought claims of their own | courts hearing suits filed by those $ took to court
words:
  - <defendant +plaintiff = accuser
  - <defendant +defendant ! = co-defendant | co-accused
  - <plaintiff +plaintiff ! = co-plaintiff | co-claimant
