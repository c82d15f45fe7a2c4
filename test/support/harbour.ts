export const HARBOUR = `
  :Ferry rdfs:subClassOf :Ship . :Tug rdfs:subClassOf :Ship .
  :tern a :Ferry ; :port :skarvik ; :captain :ida ; :length 40 ; :beam 10 ; :retired false ; :motto "ever onward" .
  :puffin a :Ferry ; :port :skarvik ; :length 25 ; :beam 5 ; :retired true ; :motto "slow and sure" .
  :gannet a :Ferry ; :port :oban ; :captain :finn ; :length 61 ; :beam 10 ; :retired false .
  :ox a :Tug ; :port :oban ; :captain :ida ; :length 14 ; :beam 7 .
  :ida a :Person ; :birthplace :skarsund . :finn a :Person ; :birthplace :leith .
  :skarvik a :Harbour . :oban a :Harbour . :wick a :Harbour .
  :skarsund a :Town ; :country :norway . :leith a :Town ; :country :scotland .
  :norway a :Land . :scotland a :Land .`;
