# Model-labelled wordings. The format is described in models/README.md.
classes:
  Declaration:
    nouns: customs declaration | import entry | declaration
    names: 24GB7X9921004 | entry 5518 | SAD-0931 | MRN 24DE4410
  Trader:
    nouns: trader | taxpayer | economic operator
    names: Orient Tea Importers | Clear Way Ltd | GB882014773 | Falk & Sohn
  Commodity:
    nouns: commodity | tariff heading | goods category
    names: 0902.10 | green tea | cotton shirts | Chapter 87 Vehicles
  Country:
    nouns: country | jurisdiction | territory
    names: Vietnam | Norway | United Arab Emirates | Chile
  Office:
    nouns: customs office | border post | clearance office
    names: Dover Eastern Docks | Rotterdam Maasvlakte | DE004851 | North Gate
  Return:
    nouns: tax return | filing | tax statement
    names: VAT Q2 2024 | CT-2023-118 | Year End 2022
  number:
    names: 12 | 4.5 | 18730
  date:
    names: 2024-07-31 | 31 January 2025 | 2023-10-09
relations:
  importer:
    from: Declaration
    to: Trader
    labels: importer | importer of record | has consignee | imported by
    flipped: importer on | imports under
    forward:
      roles: importer | consignee
      phrases: the firm bringing in $ | whoever owes the duty on $ | the business receiving the goods on $
      questions: who is bringing in $ | who owes the duty on $ | who gets the goods on $ | $ is destined for which firm
    backward:
      roles: import | inbound entry
      phrases: the loads brought in by $ | entries $ owes duty on | the consignments coming to $
      questions: which loads did $ bring in | what entries does $ owe duty on | inbound paperwork of $ | $ is on the receiving end of what
    sameTarget: other loads brought in by the firm on $ | entries with the same consignee as $
  exporter:
    from: Declaration
    to: Trader
    labels: exporter | consignor | shipped by | has foreign seller
    flipped: exporter on | ships under
    forward:
      roles: exporter | shipper | sender
      phrases: the firm that sent $ | the overseas seller on $ | whoever dispatched the goods on $
      questions: who sent $ | who is the seller abroad on $ | $ was dispatched by whom | whose goods left home under $
    backward:
      roles: export | outbound entry
      phrases: the loads sent by $ | consignments $ sold abroad | entries naming $ as the seller
      questions: which loads did $ send | what consignments has $ sold abroad | $ dispatched what | outbound paperwork of $
    sameTarget: other loads from the same seller as $ | entries sharing a shipper with $
  broker:
    from: Declaration
    to: Trader
    labels: declarant | customs broker | lodged by | has representative
    flipped: lodged | declarant of
    forward:
      roles: broker | clearing agent
      phrases: whoever did the paperwork for $ | the agent that filled in $ | the go-between on $
      questions: who did the paperwork for $ | who filled in $ | $ was handled by which agent | who dealt with the border on $
    backward:
      phrases: the entries $ filled in | paperwork handled by $ | the loads $ acted as agent for
      questions: what did $ fill in | which entries did $ handle | $ was the agent on what | what paperwork has $ done for clients
  goods:
    from: Declaration
    to: Commodity
    labels: commodity code | declared goods | classified under | has tariff line
    flipped: declared in | commodity of
    forward:
      roles: cargo | content | hs code
      phrases: the goods listed on $ | the stuff coming in under $ | the merchandise $ covers
      questions: what is in $ | what stuff does $ cover | $ lists which goods | what came in under $
    backward:
      phrases: the loads of $ | entries listing $ | consignments containing $
      questions: which loads contain $ | what entries list $ | $ came in on which paperwork | consignments of $
    sameTarget: other loads of the same goods as $ | entries with the same cargo as $
    sameSource: other goods shipped together with $ | merchandise listed alongside $
  origin:
    from: Declaration
    to: Country
    labels: country of origin | originates in | made in
    flipped: origin of
    forward:
      roles: origin | source country
      phrases: the country the goods on $ were made in | the land $ comes from | wherever the cargo of $ was produced
      questions: where is $ from | where were the goods on $ made | $ hails from where | which nation produced the cargo of $
    backward:
      phrases: loads made in $ | consignments hailing from $ | entries for goods produced in $
      questions: which loads hail from $ | what entries cover goods made in $ | consignments out of $ | $ is the source of which loads
    sameTarget: other loads from the same country as $ | entries sharing an origin with $
  office:
    from: Declaration
    to: Office
    labels: office of entry | cleared at | customs office
    flipped: cleared | processed declaration
    forward:
      roles: port of entry | checkpoint
      phrases: the post that let $ through | the crossing where $ came in | the checkpoint that released $
      questions: where did $ cross the border | which post let $ through | $ was released where | where did $ come in
    backward:
      roles: clearance
      phrases: the loads let through at $ | entries released by $ | the consignments crossing at $
      questions: what came through $ | which loads did $ release | $ waved through what | entries at $
  broader:
    from: Commodity
    to: Commodity
    labels: subheading of | parent heading | broader code
    flipped: has subheading | narrower code
    forward:
      roles: parent heading | chapter
      phrases: the wider category covering $ | the heading $ falls under | the code one level above $
      questions: what does $ fall under | which wider category covers $ | $ is a kind of what | what is one level up from $
    backward:
      roles: subheading | subdivision
      phrases: the finer codes under $ | the goods that count as $ | the lines $ splits into
      questions: what falls under $ | what counts as $ | $ splits into what | which codes are one level below $
    sameTarget: other codes under the same heading as $ | the sibling lines of $
  filer:
    from: Return
    to: Trader
    labels: taxpayer | filed by | return of
    flipped: filed | has return
    forward:
      roles: filer | taxpayer
      phrases: the business that sent in $ | whoever reports their figures in $ | the firm assessed on $
      questions: whose figures are in $ | who sent in $ | $ belongs to which business | who is taxed on $
    backward:
      roles: return | filing
      phrases: the forms $ sent the taxman | the figures reported by $ | the tax paperwork of $
      questions: what has $ sent the taxman | which returns came from $ | $ reported its figures in what | tax paperwork for $
    sameTarget: other filings by the business behind $ | returns from the same taxpayer as $
  amends:
    from: Return
    to: Return
    labels: amends | corrects | supersedes
    flipped: amended by | has amendment
    forward:
      roles: original
      phrases: the filing $ puts right | the earlier form overridden by $ | the return $ is a redo of
      questions: what does $ put right | which form does $ override | $ is a redo of what | what was sent before the fix in $
    backward:
      roles: amendment | correction
      phrases: the filing that puts $ right | the later form overriding $ | the redo of $
      questions: what put $ right | which form overrides $ | $ was redone as what | what was sent to fix $
  rate:
    from: Commodity
    to: number
    labels: duty rate | tariff | maximum duty percent
    forward:
      roles: tariff | levy
      phrases: the percentage charged on $ | the cut customs takes on $
      questions: how much duty is there on $ | how heavily is $ taxed | what do i pay to bring in $ | $ attracts what percentage
    backward:
      phrases: goods charged at $ percent | merchandise with a levy of $
      questions: what is charged at $ percent | which goods attract $
  owed:
    from: Return
    to: number
    labels: tax due | liability | amount payable
    forward:
      roles: tax bill | liability
      phrases: the sum owed on $ | the money $ says to pay
      questions: how much is owed on $ | what does $ come to | $ leaves how much to pay | what does the taxman get from $
    backward:
      phrases: filings owing $ | returns that come to $
      questions: which filing comes to $ | what shows $ to pay
  filed:
    from: Return
    to: date
    labels: filing date | submitted on | date lodged
    forward:
      roles: submission date
      phrases: the day $ went in | the date the taxman got $
      questions: when did $ go in | when did the taxman get $ | $ was sent when | what day was $ handed in
    backward:
      phrases: forms sent in on $ | filings dated $
      questions: what went in on $ | which returns were handed in on $
chains:
  - <importer +goods = what does $ bring in | what is $ buying from abroad
  - <goods +importer = who brings in $ | $ importers
  - <importer +exporter = who does $ buy from overseas | foreign suppliers of $
  - <exporter +importer = who does $ ship to | who buys from $ abroad
  - <goods +origin = where does our $ come from | countries sending us $
  - <importer +goods +rate = what tariffs does $ face | duty on the stuff $ brings in
  - <origin +goods +broader = what wider categories do we get from $ | goods made in $ fall under which chapters
  - <broader <goods +importer = who brings in things that count as $ | importers across the subheadings of $
  - <broker +importer = who does $ clear goods for | whose border paperwork does $ do
  - <filer +owed = how much tax does $ owe per return | tax bills of $
  - <filer +filed = when did $ do its taxes | days $ reported to the taxman
  - <amends +owed = what is owed after the fix to $ | revised bill for $
  - +importer <filer +filed = when did the firm bringing in $ file its taxes | tax filing dates for the consignee on $
  - <importer +goods <goods +importer ! = who else brings in the same stuff as $ | other firms importing what $ does
  - <office +goods +rate = what tariffs apply to stuff crossing at $ | levies on goods that $ lets through
words:
  - <importer +exporter = overseas supplier
  - <importer +broker = customs agent | broker
  - <filer +owed = tax bill
