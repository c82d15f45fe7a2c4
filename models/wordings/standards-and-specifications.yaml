# Model-labelled wordings. The format is described in models/README.md.
classes:
  Standard:
    nouns: standard | specification | norm | document
    names: ISO 9001 | RFC 7231 | EN 1992-1-1 | Web Content Guidelines | Plain Language
  Committee:
    nouns: committee | working group | technical body
    names: TC 176 | JTC 1/SC 27 | Timed Text Group | WG4
  Organization:
    nouns: organization | standards body | institute
    names: ISO | Open Geo Forum | DIN | Northern Standards Council
  Person:
    nouns: person | expert | contributor
    names: Elke Brandt | R. Fielder | Kofi Mensah | Li Na
  Product:
    nouns: product | implementation | system
    names: SafeGrip Helmet | libparse 3 | Model 40 Breaker | Clear View
  Certificate:
    nouns: certificate | conformity assessment | attestation
    names: CERT-20918 | DoC 44/2023 | TA-0071
  number:
    names: 48 | 312 | 9
  date:
    names: 2015-09-15 | 1999 | 2027-03-01
relations:
  supersedes:
    from: Standard
    to: Standard
    labels: supersedes | obsoletes | replaces | previous edition
    flipped: superseded by | obsoleted by | next edition
    forward:
      roles: predecessor | earlier edition | forerunner
      phrases: the spec $ took over from | the documents retired by $ | the norm in force before $
      questions: what did $ retire | what applied before $ | $ is the new edition of what | which specs were withdrawn in favour of $
    backward:
      roles: successor | replacement | newer edition
      phrases: the spec that took over from $ | the document that retired $ | the norm $ gave way to
      questions: what should I use instead of $ | what retired $ | $ was withdrawn in favour of what | what came after $
    sameSource: other specs retired along with $ | documents with the same successor as $
  references:
    from: Standard
    to: Standard
    labels: normative reference | references | cites | relies on
    flipped: referenced by | cited in | normative reference of
    forward:
      roles: reference | dependency
      phrases: the specs $ leans on | the documents called up by $ | the norms you need in order to apply $
      questions: what does $ lean on | what do I need to have at hand to apply $ | $ calls up which norms | what does $ point to
    backward:
      roles: dependent
      phrases: the specs that lean on $ | the documents calling up $ | norms built on $
      questions: what leans on $ | which documents point to $ | $ is called up by what | which specs are touched if $ changes
    sameTarget: other specs leaning on the same documents as $ | norms with a reference in common with $
    sameSource: the documents cited alongside $ | other references of the specs that call up $
  adopts:
    from: Standard
    to: Standard
    labels: adoption of | transposes | national version of | adopted from
    flipped: adopted as | has national adoption | transposed by
    forward:
      roles: international original | source text
      phrases: the international text behind $ | the original that $ copies | the spec $ is a local edition of
      questions: $ is the local edition of what | which original does $ copy | what was rebadged as $ | where does the text of $ come from
    backward:
      roles: national edition | local version
      phrases: the local editions of $ | the national norms that copy $ | the specs $ was rebadged as
      questions: what is $ called nationally | which norms copy $ | $ was rebadged as what | country versions of $
    sameTarget: the counterparts of $ in other countries | other local editions of the same original as $
  committee:
    from: Standard
    to: Committee
    labels: developed by | responsible committee | has working group | prepared by
    flipped: develops | deliverable | responsible for
    forward:
      roles: committee | working group
      phrases: the group that drafted $ | the panel looking after $ | the committee behind $
      questions: which group drafted $ | where do I send comments on $ | $ came out of which panel | who keeps $ up to date
    backward:
      roles: deliverable | output | work programme
      phrases: the specs $ drafted | documents that came out of $ | the norms in the care of $
      questions: what has $ drafted | what came out of $ | $ looks after which norms | work of $
    sameTarget: other specs from the group behind $ | norms drafted by the same panel as $
  body:
    from: Committee
    to: Organization
    labels: parent organization | committee of | operates under | hosted by
    flipped: has committee | hosts | convenes
    forward:
      roles: parent body | host
      phrases: the body $ works under | the institute that set up $ | the organization $ answers to
      questions: who set up $ | under whose roof does $ meet | $ answers to which body | where does $ belong
    backward:
      roles: committee | panel
      phrases: the groups working under $ | panels set up by $ | the committees that answer to $
      questions: which groups work under $ | what panels did $ set up | $ is home to which committees | groups within $
    sameTarget: the sister committees of $ | other groups under the same body as $
  chair:
    from: Committee
    to: Person
    labels: chair | convenor | chaired by | has chairperson
    flipped: chairs | convenor of | presides over
    forward:
      roles: chair | head | convenor
      phrases: the person heading $ | whoever runs the meetings of $ | the expert at the helm of $
      questions: who heads $ | who runs the meetings of $ | $ is led by whom | who holds the gavel in $
    backward:
      phrases: the groups $ heads | panels led by $ | the committees with $ at the helm
      questions: what does $ head | which panels are led by $ | $ runs the meetings of what | groups under $
  editor:
    from: Standard
    to: Person
    labels: editor | edited by | has rapporteur | project editor
    flipped: edited | editor of | rapporteur for
    forward:
      roles: editor | rapporteur | author
      phrases: the person who held the pen on $ | whoever wrote up $ | the experts named on the cover of $
      questions: who held the pen on $ | who wrote up $ | whose name is on $ | $ was put into words by whom
    backward:
      phrases: the specs $ wrote up | documents with $ on the cover | the norms $ held the pen on
      questions: what did $ write up | which specs have $ on the cover | $ held the pen on what | documents by $
    sameTarget: other specs written up by the editor of $ | documents sharing a rapporteur with $
    sameSource: the co-editors of $ | people who shared the pen with $
  against:
    from: Certificate
    to: Standard
    labels: certified against | assessment basis | attests conformity to | applied standard
    flipped: basis of | has certificate | applied in
    forward:
      roles: basis
      phrases: the norm $ was issued against | the spec named on $ | the rules $ shows compliance with
      questions: what was $ issued against | which norm is named on $ | $ shows compliance with what | basis for $
    backward:
      phrases: the certificates issued against $ | attestations naming $ | approvals based on $
      questions: which certificates name $ | what approvals are based on $ | $ is the basis of which attestations | certs under $
  product:
    from: Certificate
    to: Product
    labels: certified product | covers | issued for | object of assessment
    flipped: holds certificate | covered by | has certification
    forward:
      phrases: the product $ vouches for | the item named on $ | the goods approved under $
      questions: what does $ vouch for | which item is named on $ | $ was issued for what | what got approved under $
    backward:
      roles: certificate | approval | paperwork
      phrases: the approvals $ holds | the paperwork for $ | certificates vouching for $
      questions: what approvals does $ hold | which certs vouch for $ | $ has what paperwork | attestations for $
  expires:
    from: Certificate
    to: date
    labels: valid until | expiry date | end of validity
    forward:
      roles: expiry
      questions: when does $ run out | how long is $ good for | $ needs renewing when | when does $ lapse
    backward:
      phrases: certificates that lapse on $ | the approvals good until $
      questions: what lapses on $ | which certs run out in $
  published:
    from: Standard
    to: date
    labels: publication date | issued | date of latest edition
    forward:
      roles: issue date | publication date
      questions: when did $ come out | $ dates from when | what year is $ | since when has $ been around
    backward:
      phrases: specs that came out in $ | the norms dating from $
      questions: what came out in $ | which specs date from $
  pages:
    from: Standard
    to: number
    labels: number of pages | page count | extent
    forward:
      roles: length | page count
      questions: how long is $ | how much reading is $ | $ runs to how many pages | how hefty is $
    backward:
      phrases: specs of $ pages | the documents running to $ pages
      questions: which spec runs to $ pages | what is $ pages long
chains:
  - <product +against = what does $ comply with | which norms does $ meet | $ is certified to what
  - <against +product = what meets $ | $ compliant products
  - <product +expires = when does $ need recertifying | $ is approved until when
  - +committee +body = which organization is behind $ | $ comes from what standards body
  - +committee +chair = who heads the group that drafted $ | chair to contact about $
  - <body <committee = what specs has $ put out | norms from the groups under $
  - <supersedes +published = when was $ replaced | when did the successor to $ come out
  - +supersedes +editor = who wrote up the edition before $ | editors of what $ retired
  - +supersedes <references = what still points at the spec $ retired | documents leaning on the forerunner of $
  - +references <supersedes = what has replaced the documents $ calls up | newer editions of the references in $
  - +supersedes <against +product = which products are certified to the edition before $ | goods approved under what $ retired
  - <product +against <supersedes = what replaces the norms $ is certified to | newer editions $ will have to meet
  - +adopts +committee +body = which body produced the original of $ | $ copies a text from what organization
  - <adopts +published = when did the local editions of $ come out | dates of national versions of $
  - +editor <editor ! +committee = which groups drafted the other specs by the editor of $ | panels behind everything else the rapporteur of $ wrote up
  - <chair <committee <against +product = what is certified to specs from the group $ heads | products meeting norms drafted under $
words:
  - +committee +body = issuing body
  - <against +product = certified product
