# Model-labelled wordings. The format is described in models/README.md.
classes:
  Server:
    nouns: server | host | machine | node | computer
    names: db-prod-03 | fra1-web-17 | Big Blue Box | SRV00421 | hermes
  Service:
    nouns: service | application | app | system
    names: Payroll Portal | auth-gateway | Order Lookup | billing-api | Find My Desk
  Site:
    nouns: data center | site | facility | datacentre
    names: FRA-1 | Dockside Hall B | North Campus Basement | us-east-annex
  Team:
    nouns: team | support group | squad
    names: Platform Ops | SRE-Blue | Database Administration | Night Watch
  OS:
    nouns: operating system | os | platform
    names: Debian 12 | Windows Server 2019 | FreeBSD 14 | RHEL9
  Deployment:
    nouns: deployment | installation | service instance
    names: dep-88213 | inst_0042 | rollout-7f3a
  Incident:
    nouns: incident | outage | disruption
    names: INC0049213 | Friday Login Outage | P1-2207 | Disk Full Again
  number:
    names: 64 | 512 | 16
  date:
    names: 2023-08-19 | 2022-01-05 | 2024-12-24
  text:
    names: 192.0.2.14 | 198.51.100.7 | 203.0.113.90
relations:
  deployed:
    from: Deployment
    to: Service
    labels: deployed service | deploys | instance of application | deployment service
    flipped: has deployment | deployed as | has instance
    forward:
      roles: service | application
      phrases: the app rolled out in $ | the service that $ is an instance of | the software installed by $
      questions: what does $ deploy | which app went out in $ | $ is an instance of what | what was rolled out with $
    backward:
      roles: deployment | instance | rollout
      phrases: the rollouts of $ | the running instances of $ | installations of $
      questions: which deployments does $ have | what instances of $ exist | list the installs of $ | $ went out in which rollouts
  target:
    from: Deployment
    to: Server
    labels: target host | deployed on | on server | has target
    flipped: hosts deployment | target of | runs instance
    forward:
      roles: host | target | target machine
      phrases: the box $ landed on | the machine $ was pushed to | the server running $
      questions: where did $ go | which box is $ on | $ was pushed to what machine | what hosts $
    backward:
      roles: deployment | workload
      phrases: the deployments on $ | instances placed on $ | the rollouts that went to $
      questions: which deployments sit on $ | what instances does $ carry | which rollouts targeted $ | $ hosts which installations
    sameTarget: other deployments on the same box as $ | instances co-located with $
  calls:
    from: Service
    to: Service
    labels: depends on | calls | consumes | has backend
    flipped: called by | supports | has consumer
    forward:
      roles: dependency | backend
      phrases: the services $ relies on | whatever $ sends requests to | the systems that have to be up for $ to work
      questions: what does $ call | what does $ need to stay up | $ leans on which systems | which apis are consumed by $ | whose failure would take out $
    backward:
      roles: caller | client | consumer | dependent
      phrases: the apps that call $ | everything relying on $ | the systems sending requests to $
      questions: what breaks if $ goes down | who calls $ | which apps can't work without $ | $ gets requests from what
    sameTarget: other apps using the same backend as $ | services that share a dependency with $
  standby:
    from: Server
    to: Server
    labels: fails over to | standby server | has backup host | backed up by
    flipped: standby for | backup of | takes over from
    forward:
      roles: standby | backup | hot spare | failover
      phrases: the machine that takes over from $ | the box covering for $ | the server $ fails over to
      questions: what takes over if $ dies | where does $ fail over | which host is the spare for $ | $ is covered by which machine
    backward:
      roles: primary
      phrases: the servers $ stands in for | the hosts that fail over to $ | machines covered by $
      questions: what is $ the backup for | which hosts fall back on $ | $ steps in for what | whose load would $ pick up
    sameTarget: other hosts with the same standby as $ | machines sharing a spare with $
  site:
    from: Server
    to: Site
    labels: located in | data center | housed at | server location
    flipped: houses | has server | site of
    forward:
      roles: data center | location | site
      phrases: the facility where $ is racked | the building that houses $ | wherever $ physically sits
      questions: where is $ | which dc is $ in | where do I go to pull the plug on $ | $ is racked where
    backward:
      roles: server | machine
      phrases: the machines in $ | hardware racked at $ | the boxes housed in $
      questions: what is racked in $ | which hosts go dark if $ loses power | what kit do we have at $ | $ houses which machines
    sameTarget: servers in the same facility as $ | the other boxes racked where $ is
  os:
    from: Server
    to: OS
    labels: operating system | runs os | has platform | os version
    flipped: installed on | os of | operating system of
    forward:
      roles: operating system | os | distro
      phrases: the os installed on $ | the system $ boots | the distro on $
      questions: what os is $ on | what does $ boot into | which distro has been put on $ | $ runs which operating system
    backward:
      phrases: $ boxes | the machines running $ | hosts still on $
      questions: which servers run $ | where is $ installed | what is still on $ | which hosts boot $
    sameTarget: machines on the same os as $ | other hosts booting what $ boots
  owner:
    from: Service
    to: Team
    labels: owned by | service owner | owning team | has owner
    flipped: owns | owner of | accountable for
    forward:
      roles: owner | owning team
      phrases: the team that owns $ | the group accountable for $ | whoever $ belongs to
      questions: who owns $ | whose app is $ | which group is accountable for $ | $ belongs to who
    backward:
      roles: service | app
      phrases: the apps belonging to $ | systems owned by $ | the services in the portfolio of $
      questions: what does $ own | which systems belong to $ | what is in the portfolio of $ | $ is accountable for which apps
    sameTarget: other apps from the team that owns $ | services with the same owner as $
  oncall:
    from: Service
    to: Team
    labels: supported by | on-call team | support group | escalates to
    flipped: supports | on call for | provides support for
    forward:
      roles: support team | on-call | helpdesk
      phrases: the team on call for $ | whoever gets paged for $ | the group handling support for $
      questions: who gets paged when $ breaks | who supports $ | who do I wake up about $ | alerts from $ go to whom
    backward:
      phrases: the services $ is on call for | apps supported by $ | the systems that page $
      questions: what does $ carry the pager for | which apps does $ support | what alerts go to $ | $ troubleshoots which systems
    sameTarget: services on the same pager as $ | other apps handled by the support team of $
  hit:
    from: Incident
    to: Service
    labels: affected service | impacts | disrupted | has affected item
    flipped: impacted by | has incident | suffered
    forward:
      roles: affected service | casualty
      phrases: the services knocked out by $ | whatever went down in $ | apps disrupted during $
      questions: what did $ take down | which apps suffered in $ | what was unavailable during $ | $ hit which systems
    backward:
      roles: incident | outage
      phrases: the outages $ has had | incidents that hit $ | the disruptions logged against $
      questions: what has gone wrong with $ | which outages took down $ | incident history for $ | $ was caught up in which incidents
    sameSource: services that went down together with $ | other apps hit by the same outage as $
  memory:
    from: Server
    to: number
    labels: memory | ram gb | maximum memory | installed memory
    forward:
      roles: memory | ram | memory size
      phrases: the amount of ram in $ | the gigs of memory on $
      questions: how much ram does $ have | how many gigs are in $ | how much memory can $ use | $ ram
    backward:
      phrases: servers with $ gb of ram | the $ gig boxes
      questions: which hosts have $ gb | what machines come with $ gigs of memory
  address:
    from: Server
    to: text
    labels: ip address | has ip | ipv4 | network address
    forward:
      roles: ip | address | ip address
      phrases: the address $ answers on | the ip assigned to $
      questions: what ip is $ on | what does $ resolve to | at what address do I reach $ | $ ip
    backward:
      phrases: the host at $ | the machine that answers on $
      questions: who has $ | which box is $ assigned to | what is listening at $
  began:
    from: Incident
    to: date
    labels: start time | occurred on | opened at | incident date
    forward:
      roles: start date | onset
      phrases: the day $ began | the date $ broke out
      questions: when did $ happen | when did $ kick off | what day was $ | $ started when
    backward:
      phrases: the outages on $ | incidents that began on $
      questions: what went wrong on $ | which incidents date from $
chains:
  - <deployed +target = where does $ run | which boxes is $ on | $ hosts
  - <target +deployed = what runs on $ | which apps go away if I reboot $ | $ is hosting what software
  - <hit +began = when did $ go down | dates of $ outages
  - +hit +oncall = who got paged for $ | which teams support what broke in $
  - +standby +site = where is the spare for $ kept | if $ dies which dc takes over
  - <deployed +target +site = which data centers is $ served from | where does $ physically run
  - <target +deployed +owner = whose apps are on $ | which teams own something running on $
  - <deployed +target +os = what os is under $ | $ runs on top of which distros
  - <site <target +deployed = what apps are hosted in $ | services we lose if $ floods
  - <deployed +target +address = what ips does $ run on | addresses of the machines serving $
  - <owner <hit +began = when have apps belonging to $ had outages | dates of incidents on systems $ owns
  - <deployed +target <target +deployed ! = what else runs on the same boxes as $ | which apps share a host with $
  - <os <target +deployed +owner = which teams own apps on $ machines | whose software is still running on $
words:
  - <deployed +target = host | server
  - <hit +began = outage date
