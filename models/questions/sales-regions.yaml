# Model-labelled. The format is described in README.md.
classes:
  Region: region | territory | sales area = DACH | Nordics | Pacific Northwest | EMEA-3 | Iberia | Summit
  Rep: sales rep | salesperson | account executive | employee = Dario Fenn | Aiko Mendel | Rosa Whitlock | Tunde Bakare | Lise Aumont
  Director: Rep > sales director | director
  Customer: customer | account | client = Brightwell Foods | Summit | K2 Metals | Ferreira & Lobo | Northgate Clinics
  KeyAccount: Customer > key account | strategic account
  Product: product | offering | solution = FlowDesk Pro | SX-900 | Beacon | Ledgerline Cloud | Care Pack 3
  Deal: deal | opportunity | sale
  Address: address | billing address
relations:
  covers: Rep > Region; covers | territory | assigned region | ~covered by
  head: Region > Rep; regional head | led by | ~leads
  partOf: Region > Region; part of | parent region | ~subregion
  target: Region > number; sales target | annual goal | tgt
  reportsTo: Rep > Rep; reports to | manager | ~manages
  quota: Rep > number; quota | personal quota | quota amt
  commission: Rep > number; commission rate | commission | comm pct
  hired: Rep > date; hired on | start date | joined
  language: Rep > text; language | speaks | lang = German | Spanish | Swedish | Japanese
  owner: Customer > Rep; account owner | account manager | handled by | ~owns account
  region: Customer > Region; sales region | in region | ~has customer
  industry: Customer > text; industry | sector | vertical = healthcare | mining | retail | banking
  headcount: Customer > number; number of employees | headcount | staff size
  billing: Customer > Address; billing address | address | ~bills
  city: Address > text; city | town | locality = Porto | Munich | Seattle | Uppsala
  country: Address > text; country | nation | ctry = Portugal | Germany | Canada | Sweden
  buyer: Deal > Customer; customer | sold to | ~has deal
  product: Deal > Product; product | item sold | ~sold in
  value: Deal > number; deal value | amount | acv
  discount: Deal > number; discount | rebate pct | disc
  opened: Deal > date; opened | created on | open dt
  closed: Deal > date; closed | close date | close dt
  stage: Deal > text; stage | outcome | deal status = won | lost | negotiation | prospecting
  listPrice: Product > number; list price | price | msrp
questions:
  - '"K2 Metals" +owner = K2 Metals is on the phone, who do I put them through to? | k2 metals account manager'
  - '"Brightwell Foods" +billing +city = Which town do we send Brightwell Foods'' invoices to? | brightwell foods city'
  - '"Beacon" -product with(+stage "won") +buyer = I need references for Beacon. Which customers have we won with it? | clients with a won beacon deal'
  - '"Nordics" -covers = I have a lead in the Nordics, who works that patch? | reps covering nordics'
  - '"Ferreira & Lobo" +owner +reportsTo = Ferreira & Lobo want to complain about their rep. Who''s that person''s boss? | manager of the account owner for ferreira & lobo'
  - '"Northgate Clinics" +region +head = Who runs the territory that Northgate Clinics is in? | regional head for northgate clinics'
  - '"Aiko Mendel" -owner -buyer show(sum(+value)) = What are all the deals on Aiko Mendel''s accounts worth together? | total opportunity amount, aiko mendel''s customers'
  - '"Porto" -city -billing = I''ve got a free afternoon in Porto, which clients could I visit? | customers in porto'
  - '"Canada" -country -billing +owner = Who looks after our Canadian customers? | account managers of clients billed in Canada'
  - '"DACH" -region -buyer +product = What have we been pitching in DACH? | products on deals with dach customers'
  - 'Customer bottom(+headcount, 3) +billing +country = Which countries are our three smallest customers by staff in? | country of the 3 accounts with the lowest headcount'
  - 'Product top(avg(-product +discount)) = Which product do we knock the most off, on average? | offering with the highest mean discount'
  - '"FlowDesk Pro" -product +buyer is(KeyAccount) +owner = Who handles the key accounts that have a FlowDesk Pro deal? | owners of strategic accounts with flowdesk pro opportunities'
  - '"Dario Fenn" -head -region lacks(-buyer) = Which customers in the region Dario Fenn leads have never had a deal? | accounts with no opportunities in the territory headed by dario fenn'
  - '"Summit" ask(KeyAccount) = Is Summit one of our key accounts? | do we treat summit as a strategic account'
  - 'Product lt(+listPrice, 2000) show(it, +listPrice) = My prospect wants to stay under 2,000. What can I offer, and at what price? | products below 2000 with their list price'
  - '"Pacific Northwest" +head -reportsTo = Who works for the head of Pacific Northwest? | direct reports of whoever leads pacific northwest'
  - '"Brightwell Foods" +owner ask("Rosa Whitlock") = Is Brightwell Foods one of Rosa Whitlock''s? | does rosa whitlock handle the brightwell foods account'
  - '"won" -stage count = How many have we won? | number of won ones'
  - '"lost" -stage top(+value) +buyer = Who was the customer on the biggest one we lost? | client of the largest lost deal'
  - '"negotiation" -stage with(+product "SX-900") = what''s in negotiation for the SX-900 | Show me the sx-900 ones we''re still negotiating.'
  - '"banking" -industry gt(+headcount, 5000) = banking ones with more than 5,000 staff | Which of the banks we sell to employ over 5000 people?'
  - '"Japanese" -language = A caller only speaks Japanese, who can take it? | japanese speakers'
  - 'Rep with(+reportsTo "Lise Aumont") bottom(+quota) = Who on Lise Aumont''s team carries the smallest quota? | lowest quota among people reporting to lise aumont'
  - 'Rep show(it, +quota, +commission) = Give me every salesperson with their quota and commission. | reps, quota amt, comm pct'
  - 'Region show(sum(+target)) = What do all our regional goals add up to? | total sales target over territories'
  - '"Iberia" -covers with(+language "German") = I need somebody on Iberia who speaks German. | german-speaking reps assigned to iberia'
  - '"EMEA-3" -partOf = What is EMEA-3 split into? | subregions of emea-3'
  - '"Iberia" +partOf = Which bigger region does Iberia roll up to? | iberia parent territory'
  - '"EMEA-3" -partOf top(+target) -covers = Who covers the part of EMEA-3 with the highest target? | reps in the emea-3 subregion that has the largest goal'
  - '"Care Pack 3" -product lacks(+closed) = Which Care Pack 3 opportunities have no close date? | care pack 3 deals, close dt missing'
  - "Product lacks(-product) = What's in our portfolio that has never been in a deal? | products with zero opportunities"
  - 'Region lacks(-covers) = Where do we have nobody selling? | uncovered territories'
  - 'Customer lacks(+owner) count = How many accounts is no one looking after? | count of clients without an account manager'
  - 'Rep with(-owner +industry "healthcare") count = How many of our salespeople have a healthcare customer? | number of reps owning accounts in the health sector'
  - 'Customer without(+billing +country "Germany") with(+region "DACH") = Which DACH accounts aren''t billed in Germany? | non-German clients in dach'
  - 'Customer +industry show(it, count(back)) = Break our customer base down by sector, with counts. | how many accounts per vertical'
  - 'Customer +industry top(sum(back -buyer +value)) = Which industry accounts for the most deal value? | sector with the highest total opportunity amount'
  - 'Deal with(+stage "won") +buyer +region = In which territories have we actually won something? | regions of customers with won deals'
  - 'Deal with(+stage "won") +product show(it, sum(back +value)) = For my board slide I need the value of won deals per product. | total won amount by offering'
  - 'Region count = How many territories have we got? | number of sales areas'
  - 'Region top(count(-region)) = Where do we have the most customers, by region? | territory with the highest number of accounts'
  - 'Rep top(+commission, 3) = Which three salespeople get the biggest cut? | top 3 reps by commission rate'
  - '"K2 Metals" -buyer bottom(+opened) +product = What was the very first thing we pitched to K2 Metals? | product on the earliest opened k2 metals opportunity'
  - '"Summit" +head ask("Aiko Mendel") = Does Aiko Mendel lead Summit? | is the summit region run by aiko mendel'
  - '"Summit" +headcount = How many people work at Summit? | summit staff size'
  - 'Rep lacks(+language) +covers = Which regions have a rep with no language on file? | territories of salespeople whose lang is missing'
  - 'Product show(it, count(-product +buyer)) = For each product, how many different customers have a deal on it? | distinct client count per offering'
  - 'Deal with(+buyer "Brightwell Foods") show(avg(+discount), avg(+value)) = I''m meeting Brightwell Foods tomorrow. What are their average discount and average deal size? | mean rebate and mean amount on brightwell foods opportunities'
  - 'Deal top(diff(+closed, +opened)) = Which deal took us longest to close? | opportunity with the most days from opening to closing'
  - 'Deal lt(diff(+closed, +opened), 30) with(+stage "won") count = How many deals did we win in under 30 days? | count of won sales closed less than 30 days after opening'
  - 'Deal with(+stage "won") eq(+closed, 2023) show(sum(+value)) = How much business did we win that closed in 2023? | sum of won deal value, close date 2023'
  - 'Deal with(+stage "prospecting") lt(+opened, 2024-02) +buyer = Which clients have deals still in prospecting that were created before February 2024? | accounts with prospecting opportunities opened earlier than february 2024'
  - 'Deal gt(+discount, 20) +buyer +owner = Whose accounts have been given more than 20 percent off? | account managers of customers with a discount over 20'
  - "Deal ge(+value, 1500000) show(+buyer, +stage) = For deals worth 1.5 million or more, who's the customer and where do they stand? | client and stage of opportunities of at least 1,500,000"
  - 'Director bottom(+hired) = Which of our directors has been here longest? | first sales director we hired'
  - 'Rep isnt(Director) gt(count(-owner), 15) = Directors aside, who is juggling more than fifteen accounts? | non-director reps with over 15 customers'
  - 'Rep gt(+quota, "Tunde Bakare") = Who has to sell more than Tunde Bakare? | reps with a quota above tunde bakare''s'
  - "Rep gt(+quota, +reportsTo +quota) = Who carries a bigger quota than their own boss? | salespeople whose quota exceeds their manager's"
  - 'Rep gt(count(+covers), 1) = Who is spread over several territories? | reps covering more than one region'
  - '"DACH"|"Nordics":Region top(+target) = Which has the tougher target, DACH or Nordics? | dach vs nordics, higher annual goal'
  - '"Iberia" show(diff(+target, "Nordics")) = By how much does Iberia''s target exceed that of the Nordics? | goal gap iberia minus nordics'
  - 'Customer with(-buyer +product "Beacon") without(-buyer +product "Care Pack 3") = I''m building an upsell list. Who has a Beacon deal but none for Care Pack 3? | customers with beacon opportunities and no care pack 3'
  - 'Customer with(-buyer +product "SX-900") with(-buyer +product "Ledgerline Cloud") = Which accounts have deals for both SX-900 and Ledgerline Cloud? | clients in talks or sales on ledgerline cloud as well as sx-900'
  - 'Customer or(is(KeyAccount), gt(+headcount, 10000)) = I want to invite all key accounts and anyone with over 10,000 employees. Who is that? | customers that are strategic accounts or have a headcount above 10000'
  - 'Customer with(+industry "mining"|"retail") sortdown(+headcount) = List our mining and retail clients from most to fewest employees. | retail or mining accounts, headcount descending'
  - '"Rosa Whitlock" +covers -covers others = Rosa Whitlock is off sick. Who else works her territory? | reps sharing a region with rosa whitlock'
  - '"Ledgerline Cloud" +listPrice = What do we charge for Ledgerline Cloud before discounts? | ledgerline cloud msrp'
  - '"Tunde Bakare" connect("K2 Metals":Customer) = How does Tunde Bakare know K2 Metals? | relation between tunde bakare and k2 metals'
  - '"Lise Aumont" describe = Who is Lise Aumont? | show me lise aumont''s profile'
  - 'KeyAccount lacks(-buyer with(+stage "won")) = Which key accounts have we never won a deal with? | strategic accounts without any won opportunity'
  - '"Nordics" -region with(+industry "mining") ask = Do we have any mining customers in the Nordics? | is there a miner among the nordics accounts'
  - '"K2 Metals" none = When does K2 Metals usually pay its invoices? | who is the ceo of k2 metals'
  - '"Dario Fenn" none = What''s Dario Fenn''s mobile number? | will dario fenn hit his number next year'
  - 'Deal with(+stage "lost") none = Why do we keep losing the deals we lose? | which competitor took the lost opportunities'
  - 'Region none = Which territory has the largest population? | where should we hire next, which region'
  - '"Beacon":Product none = What''s our margin on Beacon? | beacon release date'
  - '"Iberia" -region none = How happy are our Iberia customers? | websites of the accounts in iberia'
  - 'Rep none = Which rep drives the most miles? | youngest salesperson by age'
