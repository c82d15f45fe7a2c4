# Model-labelled. The format is described in README.md.
classes:
  Fund: fund | investment fund | portfolio = Evergreen Global Income | QGX-7 | Summit | Nordic Small Cap | Atlas 2040 | Harbor
  Etf: Fund > etf | exchange traded fund
  House: fund house | asset manager | provider = Calder Asset Management | BWM | Harbor | Pemberton and Gray
  Manager: fund manager | portfolio manager | manager = Priya Nair | Hugo Lefevre | Anne Whitlock | Kenji Mori
  Security: security | instrument | asset = Voltaic Corp | NVRA | Treasury 2031 | Orange Grove Foods | Beacon
  Bond: Security > bond | fixed income security
  Index: index | benchmark index = World 500 | EMX-50 | Euro Aggregate | Pacific Composite
  Holding: holding | position | portfolio line
relations:
  house: Fund > House; fund family | offered by | sponsor | ~fund range
  manager: Fund > Manager; managed by | lead manager | pm | ~manages
  benchmark: Fund > Index; benchmark | reference index | ~benchmark of
  aum: Fund > number; assets under management | aum | net assets
  fee: Fund > number; expense ratio | ongoing charge | ter
  return1: Fund > number; one year return | 1y return | ret 1y
  return5: Fund > number; five year return | 5y return | ret 5y
  volatility: Fund > number; volatility | standard deviation | vol
  minimum: Fund > number; minimum investment | min initial | entry minimum
  stars: Fund > number; star rating | rating | stars
  launched: Fund > date; inception date | launched | launch dt
  currency: Fund > text; base currency | ccy = USD | EUR | GBP | JPY
  domicile: Fund > text; domicile | registered in = Luxembourg | Ireland | Jersey
  status: Fund > text; status | dealing status = open | closed | liquidated
  esg: Fund > text; esg | sustainable label = true | false
  founded: House > date; founded | established
  headquarters: House > text; headquarters | head office | hq = London | Zurich | Boston | Singapore
  experience: Manager > number; years of experience | experience | yrs exp
  fund: Holding > Fund; fund | held by | ~holdings
  security: Holding > Security; security | instrument held | ~positions
  value: Holding > number; market value | mkt val | position value
  shares: Holding > number; shares | units held | qty
  bought: Holding > date; first bought | acquired on | purchase date
  sector: Security > text; sector | industry = technology | energy | healthcare | government
  price: Security > number; last price | close | px
  memberOf: Security > Index; constituent of | included in | ~constituents
questions:
  - '"Anne Whitlock" -manager none = Should I invest in Anne Whitlock''s funds? | dividend yield on the funds anne whitlock runs'
  - 'Fund bottom(+minimum) +manager +experience = How experienced is the manager of the fund with the lowest minimum investment? | yrs exp of whoever runs the fund that needs the least money to get into'
  - '"Pacific Composite" -memberOf sortdown(+price) = Pacific Composite constituents from highest price to lowest | Sort the securities in pacific composite by last price, descending.'
  - 'House not("BWM") show(it, +founded, +headquarters) = List the providers other than BWM with founding date and head office. | every asset manager except bwm, when established and hq'
  - '"Atlas 2040" -fund top(+value, 10) +security = What are the top ten holdings of Atlas 2040? | atlas 2040''s 10 biggest positions by market value, which securities'
  - 'Manager show(it, sum(-manager +aum)) = How much money does each manager run in total? | summed aum per portfolio manager'
  - '"Beacon" +memberOf = Which indices is Beacon in? | beacon index membership'
  - '"World 500" -memberOf with(+sector "energy") count = How many energy names are in the World 500? | world 500 constituents in the energy sector, count'
  - 'Fund lt(+aum, avg) count = How many funds are smaller than average? | number of portfolios with below-mean net assets'
  - "Holding show(min(+bought), max(+shares)) = Across all positions, what's the earliest purchase date and the largest share count? | holdings - min acquired on, max units held"
  - '"BWM" -house with(+manager "Priya Nair") = Which BWM funds does Priya Nair run? | priya nair''s portfolios at bwm'
  - 'House = Which fund houses are covered? | list providers'
  - 'Manager with(-manager +esg "true") = Who manages a sustainable fund? | managers with an ESG portfolio'
  - 'Etf count = how many ETFs | Give me the number of exchange traded funds.'
  - '"Orange Grove Foods" -security +fund without(-fund +security "NVRA") = Which funds own Orange Grove Foods but not NVRA? | holders of orange grove foods with no nvra position'
  - "Security lacks(+memberOf) show(avg(+price)) = Average price of securities that aren't in any index | what do instruments outside every benchmark close at on average"
  - '"Summit" -fund count = How many positions does Summit have? | summit number of holdings'
  - '"Kenji Mori" -manager = What does Kenji Mori run? | funds under kenji mori'
  - '"Summit" -fund +security with(+sector "technology") ask = Does Summit have any tech exposure? | are there technology securities in summit'
  - 'House with(+headquarters "London") show(it, avg(-house +volatility)) = For each London-based house, the average volatility of its funds | mean fund vol by provider, london hq only'
  - '"Voltaic Corp" +memberOf -benchmark = Which funds are measured against an index that includes Voltaic Corp? | portfolios whose benchmark contains voltaic corp'
  - '"Harbor" -fund eq(+bought, 2023) count = How many positions did Harbor open in 2023? | count harbor holdings first bought during 2023'
  - '"Beacon" -security +fund show(it, +return1, +minimum) = Show the funds holding Beacon with their one year return and minimum investment. | who owns beacon - fund, 1y return, entry minimum'
  - '"Calder Asset Management" -house show(sum(+aum)) = How much does Calder Asset Management manage across its range? | total net assets of calder asset management funds'
  - 'Fund without(+house "BWM") with(+currency "EUR") = euro funds not from BWM | Which EUR-denominated portfolios come from anyone but bwm?'
  - '"Beacon":Security none = Will Beacon go up next quarter? | what''s the p/e of beacon'
  - '"Voltaic Corp" -security +fund count = How many funds own Voltaic Corp? | number of portfolios invested in voltaic corp'
  - 'Security lacks(+sector) = Which instruments have no industry classification? | securities missing a sector'
  - 'Fund lacks(+stars) show(it, +status) = List unrated funds and their dealing status. | portfolios with no star rating, with status'
  - "Manager show(max(+experience)) = What's the most years of experience any manager has? | max yrs exp"
  - '"Euro Aggregate" -memberOf not("Treasury 2031") = What''s in the Euro Aggregate besides Treasury 2031? | euro aggregate members excluding treasury 2031'
  - 'Fund lacks(+return5) ask = Are there any funds without a five year return? | is 5y return missing for any portfolio'
  - 'Etf gt(+fee, 0.5) = ETFs charging more than 0.5 | Which exchange traded funds have a TER above 0.5?'
  - '"QGX-7" -fund sort(+bought) show(+security, +bought) = QGX-7''s securities with purchase dates, oldest purchase first | List what qgx-7 holds and when it was acquired, in date order.'
  - 'Fund +benchmark show(it, avg(back +return1)) = average one year return by benchmark | For each reference index, what did its funds return over 1y on average?'
  - '"Harbor" -house between(+launched, 2015, 2020) = Which funds did Harbor launch between 2015 and 2020? | harbor''s range with inception from 2015 to 2020'
  - '"Calder Asset Management" -house bottom(+fee) = What''s the cheapest fund from Calder Asset Management? | calder asset management lowest ongoing charge fund'
  - '"QGX-7" +house +headquarters = Where is the firm behind QGX-7 based? | qgx-7 sponsor hq'
  - 'House with(-house +currency "JPY") = Which providers offer a yen fund? | fund houses having a JPY portfolio'
  - '"Atlas 2040" +manager ask("Hugo Lefevre") = Is Hugo Lefevre in charge of Atlas 2040? | is atlas 2040 managed by hugo lefevre'
  - 'Index top(count(-benchmark)) = Which index do the most funds use as a benchmark? | most popular reference index'
  - 'Holding with(+security "NVRA") top(+shares) +fund = Which fund owns the most NVRA shares? | biggest holder of nvra by units'
  - 'Holding lacks(+bought) count = How many holdings have no purchase date? | count of positions where acquired on is empty'
  - '"Euro Aggregate" -benchmark count = How many funds track Euro Aggregate? | number of portfolios benchmarked to euro aggregate'
  - '"Summit" -fund +security show(it, +sector) = Show each security in Summit with its sector. | what does summit own and what industry is each in'
  - 'Fund +domicile show(it, sum(back +aum)) = total assets by domicile | How much AUM is registered in each fund domicile?'
  - "Manager lacks(+experience) -manager = Which funds are run by someone whose experience isn't recorded? | portfolios of managers missing years of experience"
  - '"Nordic Small Cap" +manager -manager others = What else does the manager of Nordic Small Cap run? | other funds with the same pm as nordic small cap'
  - '"Evergreen Global Income" -fund +security = What does Evergreen Global Income invest in? | evergreen global income underlying instruments'
  - '"Hugo Lefevre" -manager +house = Which firm does Hugo Lefevre run money for? | hugo lefevre''s fund house'
  - '"Voltaic Corp" -security +fund +manager = Which managers have bought Voltaic Corp? | who is backing voltaic corp among the portfolio managers'
  - '"Nordic Small Cap" -fund +security +sector = What industries is Nordic Small Cap exposed to? | sectors in nordic small cap'
  - '"Pemberton and Gray" -house +manager = Who manages money at Pemberton and Gray? | pemberton and gray''s pms'
  - '"Summit" +aum = How big is Summit? | summit net assets'
  - '"Harbor" +minimum = How much do I need to get into Harbor? | harbor min initial'
  - '"Harbor" +founded = When was Harbor founded? | year the firm harbor was established'
  - 'Fund top(+return5, 3) = three best performers over five years | Top 3 funds on 5y return'
  - 'Fund with(+status "open") bottom(+volatility) = What''s the least risky fund that''s still open? | steadiest portfolio with dealing status open'
  - 'Fund top(ratio(+return1, +volatility)) = Which fund has the best one year return per unit of volatility? | highest 1y return divided by vol'
  - '"Summit"|"QGX-7":Fund top(+fee) = Which is more expensive to hold, Summit or QGX-7? | summit or qgx-7, higher expense ratio'
  - 'Fund ge(+stars, 4) lt(+fee, 1) with(+domicile "Ireland") = Irish-domiciled funds with at least four stars and charges under 1 | I want 4 stars or better, TER below 1, registered in Ireland. What fits?'
  - 'Fund gt(+return1, "Atlas 2040") = Which funds beat Atlas 2040 over the past year? | portfolios with 1y return higher than atlas 2040'
  - 'Fund gt(+return1, +return5) = funds whose one year return is higher than their five year return | Where does ret 1y exceed ret 5y?'
  - 'Fund lt(+return1, 0) count = How many funds had a one year return below 0? | count portfolios with 1y return under zero'
  - 'Fund with(-fund +security "Beacon") with(-fund +security "NVRA") = Which funds hold both Beacon and NVRA? | portfolios with nvra and beacon together'
  - 'Fund lacks(-fund +security is(Bond)) = Which funds own no bonds at all? | portfolios without any fixed income security'
  - '"Treasury 2031":Security ask(Bond) = Is Treasury 2031 a bond? | is treasury 2031 fixed income'
  - 'Fund +currency top(count(back)) = What currency are most funds in? | commonest base ccy'
  - 'Fund gt(+aum, 2500000000) show(it, +house) = Funds over 2.5 billion and who offers them | show each portfolio with assets above 2,500,000,000 along with its provider'
  - 'Fund gt(count(+manager), 1) = Which funds have several managers? | portfolios run by more than one person'
  - '"Summit" show(diff(+fee, "Harbor")) = How much higher is Summit''s expense ratio than Harbor''s? | ter gap, summit minus harbor'
  - '"QGX-7" lt(+launched, 2008) ask = Was QGX-7 around before 2008? | did qgx-7 launch earlier than 2008'
  - '"Priya Nair" connect("Beacon":Security) = What links Priya Nair to Beacon? | how are priya nair and beacon related'
  - '"Evergreen Global Income" describe = Give me a factsheet for Evergreen Global Income. | all about evergreen global income'
  - 'Fund or(with(+status "liquidated"), lt(+aum, 10000000)) = funds that have been wound up or are under 10 million | Which portfolios are either liquidated or have less than 10,000,000 in assets?'
  - 'Security top(sum(-security +value)) = Which security do the funds have the most money in overall? | instrument with the largest total market value held'
  - 'Fund none = Which fund has the most investors? | portfolios with an exit penalty'
  - '"Kenji Mori":Manager none = Where did Kenji Mori go to university? | kenji mori''s bonus'
  - 'Bond none = which bond has the highest coupon | Show the credit ratings of the bonds.'
  - '"Atlas 2040":Fund none = Who audits Atlas 2040? | why did atlas 2040 underperform'
