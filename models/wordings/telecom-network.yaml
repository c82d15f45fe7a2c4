# Model-labelled wordings. The format is described in models/README.md.
classes:
  Subscriber:
    nouns: subscriber | customer | user | line
    names: Amara Diallo | SUB-5501873 | Peak Taxis Ltd | Jon Eriksen
  Operator:
    nouns: operator | carrier | network provider | telco
    names: Telnova | Go Mobile | Blue Sky Wireless | MNO-23
  Tower:
    nouns: cell site | tower | base station | mast
    names: eNB-40417 | Church Hill Mast | Water Tower East | LDN0932
  Node:
    nouns: network node | router | switch | exchange
    names: agg-rtr-07 | Central Exchange | MSC North | PE2.AMS
  Plan:
    nouns: plan | tariff | package | price plan
    names: Unlimited Max | Pay As You Go | Family 40GB | BIZ-200
  Call:
    nouns: call | call record | phone call
    names: CDR-99120384 | call_77215 | 20240311-0042
  Area:
    nouns: area | coverage zone | locality | town
    names: Lower Valley | Sector 9 | Ashby | City Centre
  number:
    names: 35 | 184 | 9.99
  date:
    names: 2019-06-11 | 2022-03-28 | 2024-10-07
relations:
  caller:
    from: Call
    to: Subscriber
    labels: calling party | caller | originated by | from subscriber
    flipped: made call | outgoing call | originated
    forward:
      roles: caller | originator | a-party
      phrases: the person who dialled $ | whoever made $ | the line $ came from
      questions: who made $ | who was ringing in $ | $ came from whom | who initiated $
    backward:
      roles: outgoing call | outbound call
      phrases: the calls $ made | calls from $ | everything dialled out by $
      questions: which calls did $ make | show outgoing for $ | what calls came from the phone of $ | $ placed which calls
    sameTarget: other calls by the person who made $ | calls from the same line as $
  callee:
    from: Call
    to: Subscriber
    labels: called party | callee | received by | to subscriber
    flipped: received call | incoming call | called in
    forward:
      roles: recipient | callee | b-party
      phrases: the person on the receiving end of $ | whoever picked up $ | the line that $ rang
      questions: who answered $ | whose phone rang for $ | $ went to whom | who was being reached in $
    backward:
      roles: incoming call | inbound call
      phrases: the calls $ got | calls to $ | everything that rang on the phone of $
      questions: which calls did $ get | show incoming for $ | what calls came in to $ | $ picked up which calls
    sameTarget: other calls to the person who got $ | calls to the same line as $
  via:
    from: Call
    to: Tower
    labels: serving cell | routed via | handled by site | originating cell
    flipped: carried call | serving cell of | handles
    forward:
      roles: serving cell | tower
      phrases: the mast that carried $ | the cell $ went through | the site that handled $
      questions: which mast carried $ | what cell did $ go through | $ pinged which tower | through which site was $ connected
    backward:
      roles: traffic | call
      phrases: the calls carried by $ | traffic through $ | the conversations $ handled
      questions: what went through $ | which calls did $ carry | what traffic hit $ | $ connected which calls
    sameTarget: other calls through the same mast as $ | traffic on the cell that carried $
  plan:
    from: Subscriber
    to: Plan
    labels: subscribes to | tariff | has plan | current package
    flipped: has subscriber | subscribed by | plan of
    forward:
      roles: plan | tariff | deal | bundle
      phrases: the deal $ is on | the package $ signed up for | the tariff $ is billed on
      questions: what deal is $ on | what did $ sign up for | how is $ billed | $ pays for which bundle
    backward:
      roles: subscriber | user
      phrases: the people on $ | customers who chose $ | $ users
      questions: who is on $ | who signed up for $ | which lines are billed under $ | $ was picked by whom
    sameTarget: others on the same deal as $ | customers with the same tariff as $
  offered:
    from: Plan
    to: Operator
    labels: offered by | provider | sold by | plan operator
    flipped: offers | sells plan | has tariff
    forward:
      roles: provider | carrier | seller
      phrases: the carrier selling $ | whoever offers $ | the network you can get $ from
      questions: who sells $ | where can I get $ | whose tariff is $ | $ is available from which network
    backward:
      roles: plan | tariff | offering
      phrases: the deals from $ | tariffs sold by $ | the bundles in the $ lineup
      questions: what does $ offer | which deals can I get from $ | what is on the price list of $ | $ sells what bundles
    sameTarget: other deals from the carrier behind $ | tariffs sold by the same network as $
  owner:
    from: Tower
    to: Operator
    labels: owned by | site owner | operated by | belongs to network
    flipped: owns site | has base station | operates
    forward:
      roles: owner | operator
      phrases: the carrier that owns $ | whoever runs $ | the telco $ belongs to
      questions: whose mast is $ | who runs $ | $ belongs to which telco | which network is $ part of
    backward:
      roles: mast | tower | site
      phrases: the masts belonging to $ | $ towers | the cell sites $ runs
      questions: which masts does $ have | what sites are run by $ | list the base stations of $ | $ owns which towers
    sameTarget: other masts of the carrier that owns $ | sites on the same network as $
  roaming:
    from: Operator
    to: Operator
    symmetric: true
    labels: roaming partner | has roaming agreement with | partners with
    flipped: roaming partner of | partnered with
    forward:
      roles: roaming partner | partner network
      phrases: the networks $ has a roaming deal with | carriers partnered with $ | the telcos $ teams up with abroad
      questions: who does $ roam with | which networks can $ phones use abroad | $ has roaming deals with whom | who has $ partnered with
    backward:
      phrases: carriers that roam with $ | networks having an agreement with $ | the telcos that count $ as a partner
      questions: who roams with $ | which carriers have a deal with $ | who is partnered with $ | what networks team up with $
  backhaul:
    from: Tower
    to: Node
    labels: backhauled to | homed on | parent node | connected to switch
    flipped: aggregates site | backhaul for | terminates
    forward:
      roles: backhaul node | home switch
      phrases: the router $ hangs off | the exchange $ is wired back to | the switch taking traffic from $
      questions: where is $ homed | which router does $ hang off | how does $ reach the core | $ is cabled back to what
    backward:
      phrases: the masts hanging off $ | sites homed on $ | the towers wired back to $
      questions: which masts hang off $ | what cells drop if $ fails | which sites are homed on $ | $ collects traffic from which towers
    sameTarget: masts on the same router as $ | other sites sharing backhaul with $
  uplink:
    from: Node
    to: Node
    labels: uplink | uplinks to | upstream node | forwards to
    flipped: downlink | uplink of | has downstream node
    forward:
      roles: uplink | upstream router | next hop
      phrases: the node above $ | the router $ hands its traffic to | the switch one hop closer to the core than $
      questions: where does $ send its traffic | what is upstream of $ | $ hands off to which router | what is the next hop from $
    backward:
      roles: downlink | child node | downstream switch
      phrases: the nodes below $ | routers that uplink to $ | the switches feeding into $
      questions: which routers feed into $ | what is downstream of $ | which switches are cut off without $ | $ is the uplink for what
    sameTarget: nodes with the same uplink as $ | the other switches under the router above $
  covers:
    from: Tower
    to: Area
    labels: covers | coverage area | serves locality | provides signal to
    flipped: covered by | served by site | has cell
    forward:
      roles: coverage area | footprint
      phrases: the places $ reaches | the areas getting signal from $ | the towns in range of $
      questions: where does $ reach | which places lose signal if $ is down | what is in range of $ | $ gives reception to where
    backward:
      roles: local mast
      phrases: the masts serving $ | towers that reach $ | the cells $ gets its signal from
      questions: which masts reach $ | where does $ get its signal | what would my phone connect to in $ | $ is in range of which sites
    sameTarget: masts whose coverage overlaps with $ | other sites serving the same area as $
  duration:
    from: Call
    to: number
    labels: duration | call length | seconds connected | billed duration
    forward:
      roles: duration | length | talk time
      phrases: the time $ lasted | the seconds spent on $
      questions: how long was $ | how long did they talk in $ | how many seconds did $ last | $ went on for how long
    backward:
      phrases: calls lasting $ seconds | the $ second calls
      questions: which call lasted $ seconds | what calls ran for $
  live:
    from: Tower
    to: date
    labels: on air date | activated on | in service since | go-live date
    forward:
      roles: activation date | go-live date
      phrases: the day $ went on air | the date $ was switched on
      questions: when did $ go live | since when has $ been transmitting | when was $ lit up | $ went on air when
    backward:
      phrases: masts switched on $ | the sites that went live on $
      questions: what went on air on $ | which towers were activated $
chains:
  - <caller +callee = who did $ ring | who has $ been phoning | people called by $
  - <callee +caller = who rang $ | who has $ had calls from | $ was phoned by whom
  - +plan +offered = which network is $ with | who bills $ | $ carrier
  - <covers +owner = which networks have signal in $ | who has coverage at $
  - <backhaul +covers = which places lose signal if $ dies | areas that depend on $ for reception
  - <caller +duration = how long was each call $ made | lengths of outgoing calls by $
  - <caller +via +covers = which areas has $ phoned from | where was $ when making calls
  - +plan +offered +roaming = which networks can $ use abroad | roaming partners of the carrier that $ is with
  - <covers +backhaul +uplink = what is upstream of the routers behind the masts in $ | uplinks of the switches that towers serving $ hang off
  - <via +caller +plan = what deals are people who dialled through $ on | tariffs of callers on $
  - <uplink <backhaul +live = when did the masts on switches below $ go on air | activation dates of sites homed on nodes downstream of $
  - <caller +callee +plan +offered = which networks are the people $ rings on | carriers of those called by $
  - <caller +callee <callee +caller ! = who else rings the people that $ rings | other callers of the numbers $ dialled
words:
  - +plan +offered = carrier | network | mobile provider
  - <offered <plan = customer | subscriber
  - <callee +caller = caller
  - <owner +covers = coverage | footprint
