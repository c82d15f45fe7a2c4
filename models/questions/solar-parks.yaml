# Model-labelled. The format is described in README.md.
classes:
  Park: solar park | solar farm | site = Sunfield | Llano Alto II | PV-North | Marsh Lane | Helios
  Floating: Park > floating solar park | floating farm
  Transformer: transformer | mv station | skid = TX-01 | MVS_4 | T9 | East Skid
  Inverter: inverter | converter | pcs = INV-12 | I_03B | Helios | CI-2500 | WR7
  Central: Inverter > central inverter | central unit
  Box: combiner box | combiner | junction box = CB-114 | SCB_22 | GAK5 | Fence End | JB-0.7
  String: string | pv string | panel row = STR-0412 | S.3.18 | R77 | A12-04 | Hedge Row
  Sensor: sensor | probe | instrument = PYR-1 | TS_09 | MET-2A | GHI3 | Mast Top
  Pyranometer: Sensor > pyranometer | irradiance sensor
  Thermo: Sensor > temperature sensor | thermometer
  Yield: production record | daily yield | meter reading
relations:
  partOf: Transformer > Park; part of | located in | ~has part
  inverterFeeds: Inverter > Transformer; feeds | connected to | ~fed by
  boxFeeds: Box > Inverter; feeds | connected to | ~fed by
  stringFeeds: String > Box; feeds | connected to | ~fed by
  parkSensor: Park > Sensor; has sensor | monitored by | ~sensor of
  inverterSensor: Inverter > Sensor; has sensor | monitored by | ~sensor of
  source: Yield > Inverter; source | recorded for | ~has record
  area: Park > number; area | land area | ha
  country: Park > text; country | ctry = Spain | Chile | Italy | India
  connected: Park > date; grid connection date | commissioned | cod
  mva: Transformer > number; rating | capacity | mva
  kw: Inverter > number; rated power | ac power | kwac
  efficiency: Inverter > number; efficiency | euro eff
  state: Inverter > text; status | op state = producing | derated | offline
  warranty: Inverter > date; warranty end | warranty expiry
  fuse: Box > number; fuse rating | fuse size | fuse a
  panels: String > number; module count | panels | n mod
  tilt: String > number; tilt | inclination | tilt deg
  mount: String > text; mounting | structure type = fixed | tracker
  shaded: String > text; shaded | shading flag = true | false
  calibrated: Sensor > date; calibrated | last calibration
  energy: Yield > number; energy | generation | kwh
  day: Yield > date; date | production day
questions:
  - '"Sunfield" -partOf -inverterFeeds = List the inverters at Sunfield. | sunfield converters'
  - '"INV-12" +inverterFeeds +partOf = Which park is INV-12 in? | inv-12 site'
  - '"STR-0412" +stringFeeds +boxFeeds = Which inverter is STR-0412 on? | converter for string str-0412'
  - '"I_03B" -boxFeeds -stringFeeds count = How many strings does I_03B have? | i_03b pv string count'
  - '"CB-114" +boxFeeds +inverterFeeds = What transformer does CB-114 end up at? | cb-114 skid'
  - '"TX-01" -inverterFeeds -boxFeeds = combiner boxes under TX-01 | We''re isolating tx-01, which combiners are affected?'
  - '"R77" +stringFeeds +boxFeeds +inverterFeeds = Which MV station takes R77''s power? | transformer for r77'
  - '"GAK5" +boxFeeds +inverterFeeds +partOf = Which solar farm has GAK5? | gak5 park'
  - '"WR7" -boxFeeds -stringFeeds show(sum(+panels)) = How many panels are on WR7 in total? | wr7 overall module count'
  - '"Marsh Lane" -partOf -inverterFeeds show(sum(+kw)) = What''s the total inverter power at Marsh Lane? | marsh lane summed kwac'
  - '"CI-2500" -source show(sum(+energy)) = How much has CI-2500 generated altogether? | ci-2500 lifetime kwh'
  - '"T9" -inverterFeeds -source show(max(+energy)) = What''s the best daily yield recorded under T9? | highest single kwh record for t9'
  - '"WR7" +inverterFeeds +partOf +country = What country is WR7 in? | wr7 ctry'
  - 'Park top(count(-partOf -inverterFeeds)) = Which park has the most inverters? | solar farm with the highest converter count'
  - 'Inverter top(count(-boxFeeds -stringFeeds)) = Which inverter has the most strings? | pcs with the largest number of panel rows'
  - 'Park top(sum(-partOf -inverterFeeds -source +energy)) = Which site has produced the most energy? | park with the greatest total generation'
  - 'Inverter bottom(avg(-source +energy), 5) = five inverters with the worst average yield | Which 5 converters generate least on average?'
  - 'Transformer show(it, count(-inverterFeeds -boxFeeds)) = combiner boxes per transformer | How many junction boxes sit behind each skid?'
  - 'Park show(it, count(-partOf -inverterFeeds is(Central))) = central inverters by park | For each solar farm, how many central units are there?'
  - 'Park lacks(+parkSensor is(Pyranometer)) = parks with no pyranometer | Which sites are missing an irradiance sensor?'
  - 'Inverter lacks(+inverterSensor is(Thermo)) count = How many inverters have no temperature sensor? | count converters without a thermometer'
  - 'Inverter lacks(-boxFeeds -stringFeeds) = inverters with no strings | Which converters have no panel rows connected?'
  - "Park lacks(-partOf -inverterFeeds is(Central)) = sites that don't use central inverters | Which parks have no central unit?"
  - 'Park with(-partOf -inverterFeeds +state "offline") = Which parks have an inverter down? | solar farms with offline converters'
  - 'Inverter with(-boxFeeds -stringFeeds +shaded "true") = inverters with shaded strings | Which converters are affected by shading?'
  - 'Inverter gt(count(-boxFeeds -stringFeeds), 24) = inverters with more than 24 strings | Which pcs units take over 24 panel rows?'
  - 'Transformer has(-inverterFeeds lt(+warranty, 2026)) = transformers with an inverter whose warranty ends before 2026 | Which skids have a converter going out of warranty earlier than 2026?'
  - 'String with(+stringFeeds +boxFeeds +state "offline") count = How many strings are on offline inverters? | number of panel rows whose converter is down'
  - 'Inverter with(+inverterFeeds +partOf +country "Chile") count = How many inverters do we have in Chile? | chilean converter count'
  - '"Llano Alto II" -partOf -inverterFeeds bottom(+efficiency) = least efficient inverter at Llano Alto II | Which llano alto ii converter has the lowest euro eff?'
  - '"I_03B" -boxFeeds -stringFeeds top(+tilt) = steepest string on I_03B | Which of i_03b''s panel rows is tilted most?'
  - '"Hedge Row" +stringFeeds +boxFeeds ask("INV-12") = Is Hedge Row on INV-12? | does hedge row feed into inverter inv-12'
  - '"PV-North" -partOf -inverterFeeds with(+state "derated") ask = Is anything derated at PV-North? | any derated inverters in pv-north'
  - '"INV-12"|"WR7":Inverter top(count(-boxFeeds -stringFeeds)) = Which has more strings, INV-12 or WR7? | wr7 vs inv-12, most panel rows'
  - 'Park gt(count(-partOf -inverterFeeds), "Sunfield") = parks with more inverters than Sunfield | Which sites have a higher converter count than sunfield?'
  - '"Helios" -partOf -inverterFeeds show(it, +state) = inverters at Helios park with their status | What op state is each converter of the helios solar farm in?'
  - '"Helios" -boxFeeds -stringFeeds with(+mount "tracker") = tracker strings on inverter Helios | Which of the helios converter''s panel rows follow the sun?'
  - '"MVS_4" -inverterFeeds +inverterSensor = What sensors are there under MVS_4? | probes on mvs_4''s inverters'
  - 'Floating show(it, sum(-partOf +mva)) = total MVA for each floating farm | How much transformer capacity does every floating solar park have?'
  - 'Inverter has(-source eq(+energy, 0)) = inverters that have had a day of zero generation | Which converters ever logged 0 kWh?'
  - 'Central without(+inverterFeeds +partOf "Marsh Lane") = central inverters not at Marsh Lane | List the central units everywhere except marsh lane.'
  - '"East Skid" -inverterFeeds -source ge(+day, 2024-05) show(sum(+energy)) = How much has East Skid generated since May 2024? | east skid total kwh from May 2024 onward'
  - '"A12-04" +stringFeeds +fuse = What size fuse protects A12-04? | a12-04 fuse rating'
  - '"derated" -state count = how many are derated | Give me a count of the derated ones.'
  - '"tracker" -mount = List the trackers. | which ones are on a tracker'
  - '"Spain" -country top(+area) = biggest one in Spain | Which of the Spanish ones covers the most land?'
  - '"fixed" -mount gt(+tilt, 25) = fixed ones tilted more than 25 degrees | What''s fixed with an inclination above 25?'
  - '"offline" -state with(+inverterFeeds "TX-01") = What''s offline on TX-01? | tx-01 offline ones'
  - '"SCB_22" -stringFeeds = Which strings go into SCB_22? | scb_22 panel rows'
  - '"JB-0.7" +boxFeeds = What inverter does JB-0.7 feed? | jb-0.7 converter'
  - '"Llano Alto II" +parkSensor ask("TS_09") = Is TS_09 one of Llano Alto II''s sensors? | does llano alto ii have ts_09'
  - '"Helios" +efficiency = How efficient is Helios? | helios euro eff'
  - '"Helios" +area = How much land does Helios take up? | helios hectares'
  - '"S.3.18" +panels = How many modules are in S.3.18? | s.3.18 panels'
  - '"S.3.18" +stringFeeds -stringFeeds others = Which other strings share a combiner with S.3.18? | rest of the panel rows on s.3.18''s box'
  - '"TS_09" connect("T9":Transformer) = How is TS_09 related to T9? | ts_09 to t9 connection'
  - '"PYR-1" describe = What''s PYR-1? | pyr-1 info'
  - '"Marsh Lane":Park ask(Floating) = Is Marsh Lane a floating farm? | does marsh lane float'
  - 'Transformer top(+mva) = biggest transformer | Which skid has the highest rating?'
  - 'Park gt(+area, "PV-North") = parks larger than PV-North | Which sites cover more ground than pv-north?'
  - 'Park between(+connected, 2018, 2021) sort(+connected) = parks connected from 2018 to 2021, earliest first | In date order, which solar farms were commissioned between 2018 and 2021?'
  - 'Park +country show(it, count(back)) = parks per country | How many solar farms are in each country?'
  - 'Yield top(+energy) show(+source, +day) = Which inverter set the daily record, and on what day? | source and date of the highest production record'
  - 'Sensor or(lacks(+calibrated), lt(+calibrated, 2023)) = sensors never calibrated or last calibrated before 2023 | Which probes have a calibration earlier than 2023, or none?'
  - 'Inverter lt(+efficiency, avg) count = How many inverters are below average efficiency? | count converters less efficient than the mean'
  - 'Box lacks(+fuse) = combiners with no fuse rating | Which junction boxes are missing a fuse size?'
  - 'String show(min(+panels), max(+panels)) = smallest and largest module count per string | What are the fewest and the most panels any string has?'
  - '"Sunfield":Park none = Who owns Sunfield? | tomorrow''s forecast for sunfield'
  - 'Inverter none = Which inverter is the noisiest? | converter firmware versions'
  - '"Sunfield" -partOf -inverterFeeds none = What brand are the inverters at Sunfield? | purchase price of sunfield''s converters'
  - '"STR-0412":String none = When was STR-0412 last washed? | str-0412 open circuit voltage'
  - 'Transformer none = How much oil is in each transformer? | heaviest skid'
  - 'Floating none = How deep is the water under the floating farms? | anchor type of each floating solar park'
  - '"offline" -state none = Why are the offline ones down? | who should repair the offline ones'
