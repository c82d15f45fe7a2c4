# Model-labelled. The format is described in README.md.
classes:
  Device: device | node | network element | box = core-sw-01 | edge-rtr-7 | FW-DMZ-2 | Atlas | lab-sw-12 | Phoenix
  Router: Device > router
  Switch: Device > switch
  Firewall: Device > firewall | security appliance
  Site: site | data centre | location = Frankfurt DC | Phoenix | AMS-3 | Head Office | Leeds Depot
  Vendor: vendor | manufacturer | oem = Juniper | Arista | Cisco | Fortinet | MikroTik
  Port: interface | port | network interface
  Vlan: vlan | segment | virtual lan = Guest | VOICE-20 | mgmt | Storage Backend | V310
  Alarm: alarm | alert | fault event
relations:
  site: Device > Site; site | installed at | ~equipment
  vendor: Device > Vendor; vendor | made by | mfr | ~makes
  uplink: Device > Device; uplink | upstream device | parent | ~downstream
  ip: Device > text; management ip | ip address | mgmt addr = 10.0.4.1 | 10.20.1.254 | 192.168.7.2 | 172.16.0.9
  firmware: Device > text; firmware | os version | sw ver = v7.2 | 21.4R3 | EOS-4.28 | v6.9
  state: Device > text; status | lifecycle state | state = active | spare | decommissioned
  installed: Device > date; install date | commissioned | in service since
  supportEnd: Device > date; end of support | warranty expiry | eos date
  uptime: Device > number; uptime | uptime days | days since reboot
  cpu: Device > number; cpu load | cpu util | processor usage
  watts: Device > number; power draw | watts | power consumption
  device: Port > Device; device | on device | ~interfaces
  vlan: Port > Vlan; vlan | access vlan | ~member ports
  speed: Port > number; speed | bandwidth | speed gbps
  errors: Port > number; error count | crc errors | errs
  link: Port > text; oper status | link state = up | down
  rx: Port > number; inbound traffic | bytes in | rx
  tx: Port > number; outbound traffic | bytes out | tx
  tag: Vlan > number; vlan id | tag | vid
  country: Site > text; country | ctry = Germany | Netherlands | USA | UK
  racks: Site > number; racks | rack count | cabinets
  raisedOn: Alarm > Device; source | raised on | ~alarms
  severity: Alarm > text; severity | sev | level = critical | major | minor
  raised: Alarm > date; raised at | timestamp | event time
  acked: Alarm > text; acknowledged | ack = true | false
questions:
  - '"lab-sw-12" +site ask("Phoenix") = Is lab-sw-12 at Phoenix? | is phoenix where lab-sw-12 is installed'
  - 'Port gt(+rx, 1000000) count = How many interfaces have received more than 1 million bytes? | count ports with inbound traffic above 1,000,000'
  - '"Frankfurt DC" -site lacks(+watts) = Which Frankfurt DC devices have no power figure? | kit in frankfurt dc missing power draw'
  - 'Vlan top(count(-vlan with(+link "up"))) = Which VLAN has the most ports up? | segment with the highest number of live interfaces'
  - "Vlan lacks(-vlan) = Which VLANs aren't used on any port? | segments with no member interfaces"
  - 'Site = List our sites. | what locations do we have'
  - 'Site ge(count(-site), 20) show(it, +racks) = Show sites with at least twenty devices and their rack count. | how many cabinets at each location that has 20+ boxes'
  - 'Vendor without(-vendor +site "Phoenix") = Which vendors have no equipment at Phoenix? | manufacturers not deployed in the phoenix site'
  - 'Device sortdown(+cpu) = Sort the devices by CPU load, highest first. | nodes from busiest processor to idlest'
  - '"core-sw-01" -device with(+link "down") ask = Are any ports down on core-sw-01? | does core-sw-01 have a dead link'
  - 'Port lacks(+vlan) count = How many ports have no VLAN? | number of interfaces not assigned to a segment'
  - 'Device without(+state "active") show(it, +watts) = Show the power draw of each device that isn''t active. | non-active boxes and their wattage'
  - '"Guest" -vlan +device +uplink = What are the uplinks of the devices carrying Guest? | upstream nodes for boxes with a port on the guest vlan'
  - 'Site top(+racks, 3) = Which three sites have the most racks? | top 3 data centres by cabinets'
  - 'Vendor count = How many vendors do we use? | number of OEMs'
  - 'Alarm with(+acked "false") +raisedOn top(count(back)) = Which device has the most unacknowledged alarms? | node with the biggest pile of alerts nobody has acked'
  - '"Fortinet" -vendor +site count = At how many sites do we run Fortinet? | number of locations with fortinet gear'
  - '"Phoenix" -site with(+state "spare") = What spares do we have at Phoenix? | spare devices, phoenix'
  - '"Phoenix" +uptime = How long has Phoenix been up? | days since phoenix last rebooted'
  - 'Alarm with(+severity "critical") +raisedOn = Which devices have raised a critical alarm? | sources of critical alerts'
  - '"VOICE-20" -vlan +device lacks(+supportEnd) = Which devices on VOICE-20 have no end of support date? | boxes carrying voice-20 where warranty expiry is blank'
  - '"lab-sw-12" +vendor = Who makes lab-sw-12? | lab-sw-12 mfr'
  - '"MikroTik" -vendor isnt(Router) = What MikroTik gear do we have besides routers? | non-router mikrotik devices'
  - 'Device show(it, count(-raisedOn)) = alarm count per device | How many alerts has each node raised?'
  - '"Storage Backend" -vlan +device +vendor = Whose hardware does Storage Backend run on? | vendors of the devices with ports in storage backend'
  - '"core-sw-01" +site -site others = What else is at the same site as core-sw-01? | other devices co-located with core-sw-01'
  - '"Leeds Depot" -site lacks(-raisedOn) = Which Leeds Depot devices have never alarmed? | alert-free equipment at leeds depot'
  - 'Vendor show(it, count(-vendor)) = How many devices do we have from each vendor? | box count by manufacturer'
  - '"mgmt" -vlan count = How many ports are in mgmt? | mgmt vlan interface count'
  - '"VOICE-20" -vlan with(+link "up") show(sum(+rx), sum(+tx)) = Total inbound and outbound traffic on VOICE-20 ports that are up | for live interfaces in voice-20, sum bytes in and bytes out'
  - '"V310" -vlan +device = Which devices carry V310? | where is v310 configured, which boxes'
  - 'Alarm gt(+raisedOn +cpu, 90) +severity = What severities are the alarms on devices with CPU over 90? | alert levels from nodes running above 90 processor usage'
  - 'Vlan show(it, +tag) = List the VLANs with their IDs. | segment to tag table'
  - 'Alarm without(+severity "minor") show(max(+raised)) = When was the latest alarm that wasn''t minor? | most recent alert timestamp, ignoring minor ones'
  - 'Device between(+supportEnd, 2025, 2026) = Which devices go out of support between 2025 and 2026? | kit with warranty expiry from 2025 to 2026'
  - '"Leeds Depot" -site with(-device +vlan "VOICE-20") ask = Is VOICE-20 present on any device at Leeds Depot? | does leeds depot have a box with a port in voice-20'
  - '"mgmt" +tag = What''s the VLAN ID for mgmt? | mgmt vid'
  - '"AMS-3" -site le(+cpu, 10) = AMS-3 devices at 10 percent CPU or less | which nodes in ams-3 have a processor load of at most ten'
  - 'Site with(+country "Germany") sortdown(+racks) = List the German sites, most racks first. | locations in germany by descending cabinet count'
  - 'Device lacks(+uplink) = Which devices have no uplink? | nodes with nothing upstream'
  - 'Port with(+link "up") show(avg(+speed)) = What''s the average speed of ports that are up? | mean bandwidth of live interfaces'
  - 'Device with(+state "decommissioned") count = How many devices have been retired? | decommissioned node count'
  - "Vlan show(max(+tag)) = What's the highest VLAN ID in use? | max vid"
  - '"10.0.4.1" -ip = Which device is 10.0.4.1? | who has 10.0.4.1 as its management address'
  - '"192.168.7.2" -ip +site = Where is 192.168.7.2 physically? | site for 192.168.7.2'
  - '"edge-rtr-7" -uplink = What hangs off edge-rtr-7? | devices directly downstream of edge-rtr-7'
  - '"Atlas" -device +vlan = Which VLANs are on Atlas? | segments configured on atlas''s ports'
  - '"Head Office" -site +vendor = Who supplies our Head Office network? | makers of the kit in head office'
  - '"Guest" -vlan +device +site = Which sites have the Guest network? | locations where the guest vlan is on some device'
  - '"FW-DMZ-2" +site +country = What country is FW-DMZ-2 in? | fw-dmz-2 ctry'
  - '"Arista" -vendor +firmware = What software versions are our Aristas running? | arista firmware'
  - '"edge-rtr-7" show(+ip, +firmware) = Give me the IP and OS version of edge-rtr-7. | edge-rtr-7 mgmt addr + firmware'
  - "Device is(Switch) bottom(+installed) = What's our oldest switch? | switch that has been in service the longest"
  - 'Device is(Firewall) without(+firmware "v7.2") = Which firewalls aren''t on v7.2? | security appliances running something other than v7.2'
  - 'Device is(Router) gt(+uptime, 365) count = How many routers have gone more than 365 days without a reboot? | count routers, uptime > 365'
  - '"Atlas" ask(Firewall) = Is Atlas a firewall? | atlas, is that one of the security appliances'
  - 'Device starts(+ip, "10.20") = Which devices have an IP starting with 10.20? | nodes whose management address begins 10.20'
  - 'Device contains(+firmware, "EOS") with(+site "AMS-3") = AMS-3 devices whose firmware contains EOS | what at ams-3 has "EOS" in its version string'
  - 'Site top(sum(-site +watts)) = Which site uses the most power? | location with the highest total device wattage'
  - 'Port top(+errors) +device = Which device has the port with the most errors? | box owning the worst interface for crc errors'
  - 'Port gt(+tx, +rx) count = How many ports send more than they receive? | count interfaces where bytes out exceed bytes in'
  - 'Device gt(+watts, avg) with(+vendor "Cisco") = Which devices draw more power than average and are made by Cisco? | above-average wattage nodes that are cisco'
  - 'Device gt(+cpu, "core-sw-01") = Which devices are under heavier CPU load than core-sw-01? | anything with processor usage above core-sw-01''s'
  - '"Atlas"|"edge-rtr-7":Device top(+watts) = Which is more power hungry, Atlas or edge-rtr-7? | edge-rtr-7 vs atlas, higher consumption'
  - 'Site with(-site +vendor "Juniper") with(-site +vendor "Cisco") = Which sites run both Juniper and Cisco? | locations mixing cisco with juniper kit'
  - 'Alarm eq(+raised, 2024-11-03) +severity show(it, count(back)) = Count the alarms on 2024-11-03 by severity. | how many alerts of each level did we get on 3 November 2024'
  - 'Device or(gt(+cpu, 85), with(-raisedOn +severity "critical")) = Devices with CPU above 85 or a critical alarm | which nodes either had a critical alert or are loaded past 85'
  - '"lab-sw-12" connect("FW-DMZ-2":Device) = How is lab-sw-12 connected to FW-DMZ-2? | path between lab-sw-12 and fw-dmz-2'
  - '"FW-DMZ-2" describe = Show me everything on FW-DMZ-2. | fw-dmz-2 details'
  - "Device +firmware top(count(back)) = What's the most widely deployed firmware? | most common os version"
  - '"core-sw-01":Device none = What''s the serial number of core-sw-01? | why did core-sw-01 reboot'
  - 'Device none = Which device is running hottest? | most expensive box we own'
  - '"Frankfurt DC":Site none = Who is on call for Frankfurt DC? | latency to frankfurt dc'
  - 'Device is(Switch) none = Which switches support PoE? | which switch will fail next'
  - 'Port none = What percentage of ports are down? | interfaces with jumbo frames enabled'
  - '"Guest":Vlan none = What''s the wifi password for Guest? | dhcp lease time on the guest vlan'
