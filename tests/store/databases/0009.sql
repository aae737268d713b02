BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE club_changes (
	club_id VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (club_id, revision)
);
INSERT INTO "club_changes" VALUES('z2SD52xbHQIPlVDsVl8gew',11,1.79875303243390250208e+09,'{"kind":"match-added","by":"OCnSQZJxuQWV","match":"jzmiCi5kCyj-phQZuhFfXA","game":"amerikaner","date":1798753032.422913,"after":[{"member":"qOdes3LpSeI6","points":9,"won":true},{"member":"PCau2Q-lXDZu","points":1,"won":false}]}');
INSERT INTO "club_changes" VALUES('z2SD52xbHQIPlVDsVl8gew',12,1.79875303245025134086e+09,'{"kind":"match-corrected","by":"OCnSQZJxuQWV","match":"jzmiCi5kCyj-phQZuhFfXA","game":"amerikaner","date":1798753032.422913,"before":[{"member":"qOdes3LpSeI6","points":9,"won":true},{"member":"PCau2Q-lXDZu","points":1,"won":false}],"after":[{"member":"RiBJtYth6hKk","points":3,"won":false},{"member":null,"points":9,"won":true}],"note":"Feil"}');
CREATE TABLE club_match_players (
	club_id VARCHAR(32) NOT NULL, 
	match_id VARCHAR(32) NOT NULL, 
	player VARCHAR(64) NOT NULL, 
	PRIMARY KEY (club_id, match_id, player)
);
INSERT INTO "club_match_players" VALUES('z2SD52xbHQIPlVDsVl8gew','rvthDKtipNDixztEXCLEuQ','VhBEwO705ksI');
INSERT INTO "club_match_players" VALUES('z2SD52xbHQIPlVDsVl8gew','rvthDKtipNDixztEXCLEuQ','PCau2Q-lXDZu');
INSERT INTO "club_match_players" VALUES('z2SD52xbHQIPlVDsVl8gew','rvthDKtipNDixztEXCLEuQ','U1BnGzZBkIgy');
INSERT INTO "club_match_players" VALUES('z2SD52xbHQIPlVDsVl8gew','rvthDKtipNDixztEXCLEuQ','b4YD1VbOHK7i');
INSERT INTO "club_match_players" VALUES('z2SD52xbHQIPlVDsVl8gew','rvthDKtipNDixztEXCLEuQ','qOdes3LpSeI6');
INSERT INTO "club_match_players" VALUES('z2SD52xbHQIPlVDsVl8gew','jzmiCi5kCyj-phQZuhFfXA','RiBJtYth6hKk');
CREATE TABLE club_matches (
	club_id VARCHAR(32) NOT NULL, 
	match_id VARCHAR(32) NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	played FLOAT NOT NULL, 
	due INTEGER, 
	duplicate VARCHAR(32), 
	members TEXT, 
	counted INTEGER, 
	ended FLOAT, 
	result TEXT, 
	corrected TEXT, 
	left_out BOOLEAN NOT NULL, 
	PRIMARY KEY (club_id, match_id)
);
INSERT INTO "club_matches" VALUES('z2SD52xbHQIPlVDsVl8gew','rvthDKtipNDixztEXCLEuQ','pad','amerikaner',1.79875303238939547537e+09,NULL,NULL,'{"anna": "qOdes3LpSeI6", "bj\u00f8rn": "b4YD1VbOHK7i", "chiara": "VhBEwO705ksI", "dag": "PCau2Q-lXDZu", "elin": "U1BnGzZBkIgy"}',10,1.79875303238939929012e+09,'["rvthDKtipNDixztEXCLEuQ","pad","amerikaner",false,true,1798753032.3893955,1,[["qOdes3LpSeI6","",false,false,[9],[0,10],1,false,0,null],["b4YD1VbOHK7i","",false,true,[9],[2,12],1,false,0,null],["VhBEwO705ksI","",false,false,[1],[0,2],1,false,0,null],["PCau2Q-lXDZu","",false,false,[0],[0,1],1,false,0,null],["U1BnGzZBkIgy","",false,false,[0],[0,1],1,false,0,null]],[[1,0,1,9,10,true]],false,null,false,false]',NULL,0);
INSERT INTO "club_matches" VALUES('z2SD52xbHQIPlVDsVl8gew','jzmiCi5kCyj-phQZuhFfXA','added','amerikaner',1.79875303242291307453e+09,NULL,NULL,NULL,11,1.79875303242291307453e+09,'["jzmiCi5kCyj-phQZuhFfXA","added","amerikaner",false,true,1798753032.422913,0,[["qOdes3LpSeI6","",false,true,[],[9],9,false,0,null],["PCau2Q-lXDZu","",false,false,[],[1],1,false,0,null]],[],false,null,false,false]','["jzmiCi5kCyj-phQZuhFfXA","added","amerikaner",false,true,1798753032.422913,0,[["RiBJtYth6hKk","",false,false,[],[3],3,false,0,null],["guest gjest","Gjest",false,true,[],[9],9,false,0,null]],[],false,null,false,false]',0);
INSERT INTO "club_matches" VALUES('z2SD52xbHQIPlVDsVl8gew','CSnhVqQtzXx9XJkRHczhvA','table','amerikaner',1.79875303247324657435e+09,0,'CSnhVqQtzXx9XJkRHczhvA',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "club_matches" VALUES('z2SD52xbHQIPlVDsVl8gew','82RUlcRZqBilOLrYoXxyHg','table','amerikaner',1.79875303247324657435e+09,0,'CSnhVqQtzXx9XJkRHczhvA',NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE club_people (
	club_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (club_id, person)
);
INSERT INTO "club_people" VALUES('z2SD52xbHQIPlVDsVl8gew','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "club_people" VALUES('z2SD52xbHQIPlVDsVl8gew','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
CREATE TABLE clubs (
	club_id VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (club_id)
);
INSERT INTO "clubs" VALUES('z2SD52xbHQIPlVDsVl8gew',13,'{"id":"z2SD52xbHQIPlVDsVl8gew","name":"Fredagsklubben","link":"LkOBikfu0kbfq_fUZeAXKg","members":{"qOdes3LpSeI6":{"name":"Anna","active":true,"merged_into":null},"b4YD1VbOHK7i":{"name":"Bjørn","active":true,"merged_into":null},"VhBEwO705ksI":{"name":"Chiara","active":true,"merged_into":null},"PCau2Q-lXDZu":{"name":"Dag","active":true,"merged_into":null},"U1BnGzZBkIgy":{"name":"Elin","active":true,"merged_into":null},"RiBJtYth6hKk":{"name":"Fabio","active":true,"merged_into":null}},"people":{"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465":{"id":"OCnSQZJxuQWV","name":"North","role":"organiser","since":1798753032.229852,"member":"qOdes3LpSeI6","claim":null},"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b":{"id":"NZrtRbkPEoxi","name":"Dag","role":"member","since":1798753032.261528,"member":"PCau2Q-lXDZu","claim":null}},"seasons":[{"number":1,"name":"","starts":0.0}],"house_rules":{"amerikaner":{"rules":{"target":9},"stack":null}},"place_links":{},"recounts":[[12,1798753032.422913]]}');
CREATE TABLE daily_answers (
	day VARCHAR(10) NOT NULL, 
	position VARCHAR(32) NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (day, position)
)
 WITHOUT ROWID

;
INSERT INTO "daily_answers" VALUES('2026-12-31','11fa8a374092919a2852cbe1ce732fe0','check');
INSERT INTO "daily_answers" VALUES('2026-12-31','2346e34c5d8f0852c8aee40f4975bf4a','call');
INSERT INTO "daily_answers" VALUES('2026-12-31','248ccdf9f84aef40fb0b87491e010aa0','bet 2');
INSERT INTO "daily_answers" VALUES('2026-12-31','2493854f0758297c9c478bd24939811b','fold');
INSERT INTO "daily_answers" VALUES('2026-12-31','28f247b95ed0bae133f543797c5346a8','fold');
INSERT INTO "daily_answers" VALUES('2026-12-31','29a1d37b172e4b8077619f72d496c16c','check');
INSERT INTO "daily_answers" VALUES('2026-12-31','34d52529f4fcb8a239014ff36273e5b6','bet 3');
INSERT INTO "daily_answers" VALUES('2026-12-31','36b129dd2783866d46af5e2051afc820','bet 14');
INSERT INTO "daily_answers" VALUES('2026-12-31','4f112dfa976ddb9a63719e84efca93b7','bet 8');
INSERT INTO "daily_answers" VALUES('2026-12-31','4f855f94fc59a65aadb203c437430dfa','check');
INSERT INTO "daily_answers" VALUES('2026-12-31','62763c765fab31eeb8877298aeafad6d','fold');
INSERT INTO "daily_answers" VALUES('2026-12-31','6f08468479c629dd9bb7bc4c4ea899cf','bet 3');
INSERT INTO "daily_answers" VALUES('2026-12-31','85ecdac0192ff6c13554d64e27b555d9','call');
INSERT INTO "daily_answers" VALUES('2026-12-31','889b24959e1ff6177818968fd70de201','fold');
INSERT INTO "daily_answers" VALUES('2026-12-31','8a2ad055ff8c7a48f6b72e8e0f3b1e00','fold');
INSERT INTO "daily_answers" VALUES('2026-12-31','8a6bf8c9ac6229538be177100e08ad8b','call');
INSERT INTO "daily_answers" VALUES('2026-12-31','90bf2c72d04688897497f6297ce99106','fold');
INSERT INTO "daily_answers" VALUES('2026-12-31','9823e6ba20a4168f1799247e510608a4','call');
INSERT INTO "daily_answers" VALUES('2026-12-31','9f40461bfc40c742d308e98dda2baa9d','bet 2');
INSERT INTO "daily_answers" VALUES('2026-12-31','a9c86033d8992fb3372fe4cf2ae233d0','check');
INSERT INTO "daily_answers" VALUES('2026-12-31','ae6961e2d053dcf6f9a4c9c3906c1cb1','check');
INSERT INTO "daily_answers" VALUES('2026-12-31','bea3e1f400f5d1d1fca4ec14f2d2fec8','call');
INSERT INTO "daily_answers" VALUES('2026-12-31','c09c60eb92783b3cb4c7fcdab96542ac','call');
INSERT INTO "daily_answers" VALUES('2026-12-31','c26a5ac11da5689d2656e4dd35ff67d3','call');
INSERT INTO "daily_answers" VALUES('2026-12-31','c34a040b383853ffe3f5b6e553d1f886','call');
INSERT INTO "daily_answers" VALUES('2026-12-31','c587060bb9ee5ee2c1db079f9703c174','check');
INSERT INTO "daily_answers" VALUES('2026-12-31','c59816c4fbdf07d95eaabc2ab1be8edd','fold');
INSERT INTO "daily_answers" VALUES('2026-12-31','d1e95a0a358dc3b2f0dc704796bdf828','bet 2');
INSERT INTO "daily_answers" VALUES('2026-12-31','ec9a9975e35ce54613b98c11248b4234','bet 14');
INSERT INTO "daily_answers" VALUES('2026-12-31','ef9979d9c0c8272066555dc69f900145','check');
INSERT INTO "daily_answers" VALUES('2026-12-31','f07d3339fe5c11a70e992c5717780c75','fold');
INSERT INTO "daily_answers" VALUES('2026-12-31','f7ac46a6f65cea0e0d2d07b1de952bc6','fold');
CREATE TABLE daily_deals (
	game VARCHAR(32) NOT NULL, 
	day VARCHAR(10) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (game, day)
);
INSERT INTO "daily_deals" VALUES('americana','2026-12-31','{"game":"americana","day":"2026-12-31","seed":"c53969e39f39d8a98a742ddb1d31f254f2a7e2a21f3a52acafb54ce9f238097c","rules":{},"start":[200,200,200,200],"level":"strong","cards":[[["Jc Ac 7h 7d Ad","9h Jd Th Ts Kd","9c Td 7s 8s 8d","9d Ks 8h Qc Qh"],"",""],[["9d Ac 9c Qh Kh","7c Jh 7s Qs 8h","9s Ah 7d Th 8s","8c As Ts Qc Kc"],"",""]]}');
CREATE TABLE daily_field (
	game VARCHAR(32) NOT NULL, 
	day VARCHAR(10) NOT NULL, 
	level VARCHAR(32) NOT NULL, 
	searched BOOLEAN NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (game, day, level)
);
INSERT INTO "daily_field" VALUES('americana','2026-12-31','casual',0,'{"gains":[5,-1],"moves":[["bet 2","fold","fold","call","bet 5","fold"],["bet 2","fold","fold","call","check","check","bet 3","call","check","bet 14","call"]]}');
INSERT INTO "daily_field" VALUES('americana','2026-12-31','strong',0,'{"gains":[-3,-1],"moves":[["bet 2","fold","fold","call","check","bet 8","fold"],["bet 2","fold","fold","call","check","check","bet 3","call","check","bet 14","call"]]}');
INSERT INTO "daily_field" VALUES('americana','2026-12-31','expert',0,'{"gains":[-3,-1],"moves":[["bet 2","fold","fold","call","check","bet 8","fold"],["bet 2","fold","fold","call","check","check","bet 3","call","check","bet 14","call"]]}');
CREATE TABLE daily_tries (
	game VARCHAR(32) NOT NULL, 
	day VARCHAR(10) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	practice BOOLEAN NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	counts BOOLEAN NOT NULL, 
	finished FLOAT, 
	score INTEGER, 
	data TEXT, 
	PRIMARY KEY (game, day, person, practice), 
	UNIQUE (table_id)
);
INSERT INTO "daily_tries" VALUES('americana','2026-12-31','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',0,'T0UZAXkn9bBoYMc3-VymqQ',1,1.79875303411520457265e+09,12,'{"gains":[7,5],"moves":[["bet 2","fold","fold","call","bet 2","call","check","check","bet 2","fold"],["bet 2","raise 4","fold","fold","fold"]]}');
CREATE TABLE device_links (
	key_hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	expires FLOAT NOT NULL, 
	PRIMARY KEY (key_hash)
);
CREATE TABLE devices (
	device VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	label TEXT NOT NULL, 
	added FLOAT NOT NULL, 
	seen FLOAT NOT NULL, 
	signed_out FLOAT, forgotten BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "devices" VALUES('a72c3614047311cb6a50c7aef66d23efa1249b3f03cb8d9a74d16e731f6d7a40','a72c3614047311cb6a50c7aef66d23efa1249b3f03cb8d9a74d16e731f6d7a40','',0.0,0.0,1.79875303147681140899e+09,1);
INSERT INTO "devices" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','',1.79875303221339535712e+09,1.79875303221339535712e+09,NULL,0);
CREATE TABLE digests (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	form INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "digests" VALUES('c3RyJOwxdxaiqhFvJvZiEw',64,4,'["c3RyJOwxdxaiqhFvJvZiEw","table","amerikaner",false,true,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[2],[0,2],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[2],[0,2],0,false,1,null],["bot 0","Fox",true,true,[8],[0,8],0,false,2,"casual"],["bot 1","Otter",true,true,[8],[0,8],0,false,3,"casual"]],[[1,2,3,8,9,true]],false,null,false,false]');
INSERT INTO "digests" VALUES('H3OpU9As1oWXJb6lQ-1r4A',10,4,'["H3OpU9As1oWXJb6lQ-1r4A","table","americana",false,true,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,true,[6],[6,12],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[-6],[6,0],0,false,1,null]],[],false,null,false,false]');
INSERT INTO "digests" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',46,4,'["Y9ZjteizUkklXQ_KJ5E3DQ","table","americana",true,true,0,3,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[11,-11,-3],[0,11,0,-3],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,true,[-11,11,31],[0,-11,0,31],0,false,1,null],["bot 0","Fox",true,false,[null,null,-28],[null,null,0,-28],0,false,3,"random"]],[],false,null,false,false]');
INSERT INTO "digests" VALUES('T0UZAXkn9bBoYMc3-VymqQ',22,4,'null');
INSERT INTO "digests" VALUES('82RUlcRZqBilOLrYoXxyHg',71,4,'["82RUlcRZqBilOLrYoXxyHg","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","Anna",false,false,[2],[0,2],0,false,0,null],["bot 0","Fox",true,false,[0],[0,0],0,false,1,"strong"],["bot 1","Otter",true,false,[9],[0,9],0,false,2,"strong"],["bot 2","Lynx",true,false,[9],[0,9],0,false,3,"strong"]],[[1,3,2,9,11,true]],false,"z2SD52xbHQIPlVDsVl8gew",false,true]');
INSERT INTO "digests" VALUES('DzwevWLiQAXcP-M1fQDl2g',72,4,'["DzwevWLiQAXcP-M1fQDl2g","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[0],[0,0],0,false,0,null],["bot 0","Fox",true,false,[9],[0,9],0,false,1,"casual"],["bot 1","Otter",true,false,[3],[0,3],0,false,2,"casual"],["bot 2","Lynx",true,false,[9],[0,9],0,false,3,"casual"]],[[1,1,3,9,10,true]],false,null,false,false]');
INSERT INTO "digests" VALUES('SUstXaA_jbPBj2YzkRtb6Q',5,4,'null');
INSERT INTO "digests" VALUES('d8iZEGuiSlpAJenceL5ucg',15,4,'null');
INSERT INTO "digests" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',72,4,'["Q0HA4C-4Bl8YN8rcz65I8g","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[-9],[0,-9],0,false,0,null],["bot 0","Fox",true,false,[6],[0,6],0,false,1,"casual"],["bot 1","Otter",true,false,[0],[0,0],0,false,2,"casual"],["bot 2","Lynx",true,false,[-9],[0,-9],0,false,3,"casual"]],[[1,3,0,9,7,false]],true,null,false,false]');
INSERT INTO "digests" VALUES('ozCnqpATREVSfAZPBDiOkA',486,4,'["ozCnqpATREVSfAZPBDiOkA","table","amerikaner",false,false,0,9,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[0,2,8,2,0,0,2,9,-9],[0,0,2,10,12,12,12,14,23,14],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[-8,9,1,7,1,0,1,3,1],[0,-8,1,2,9,10,10,11,14,15],0,false,1,null],["bot 0","Fox",true,false,[-8,0,8,7,9,0,8,9,4],[0,-8,-8,0,7,16,16,24,33,37],0,false,2,"casual"],["bot 1","Otter",true,false,[6,9,4,1,9,0,8,1,-9],[0,6,15,19,20,29,29,37,38,29],0,false,3,"casual"]],[[1,2,1,8,7,false],[2,3,1,9,11,true],[3,2,0,8,8,true],[4,2,1,7,10,true],[5,3,2,9,12,true],[7,3,2,8,10,true],[8,2,0,9,9,true],[9,3,0,9,8,false]],false,null,false,false]');
INSERT INTO "digests" VALUES('sAp8jv3jMB8Sy4gijB9v4g',15,4,'["sAp8jv3jMB8Sy4gijB9v4g","table","americana",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[-11],[200,189],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[11],[200,211],0,false,1,null]],[],false,null,false,false]');
INSERT INTO "digests" VALUES('zVo0f1bF6lBprXIKUdHoXg',65,4,'["zVo0f1bF6lBprXIKUdHoXg","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[1],[0,1],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[3],[0,3],0,false,1,null],["bot 0","Fox",true,false,[9],[0,9],0,false,2,"casual"],["bot 1","Otter",true,false,[9],[0,9],0,false,3,"casual"]],[[1,2,3,9,9,true]],false,null,false,false]');
CREATE TABLE evenings (
	evening_id VARCHAR(32) NOT NULL, 
	club_id VARCHAR(32) NOT NULL, 
	at FLOAT NOT NULL, 
	board_key VARCHAR(32), 
	data TEXT NOT NULL, 
	PRIMARY KEY (evening_id), 
	UNIQUE (board_key)
);
INSERT INTO "evenings" VALUES('pR2j0mfEXfOL3vNGcDs32w','z2SD52xbHQIPlVDsVl8gew',1.79875303246585488319e+09,NULL,'{"id":"pR2j0mfEXfOL3vNGcDs32w","club_id":"z2SD52xbHQIPlVDsVl8gew","at":1798753032.465855,"version":1,"game":"amerikaner","house":{"rules":{"all_pass":"pass-round","redeal":"off","target":9,"max_deals":3},"stack":null},"kind":"table","duplicate_deals":3,"present":["qOdes3LpSeI6","PCau2Q-lXDZu"],"rounds":[{"tables":[{"id":"CSnhVqQtzXx9XJkRHczhvA","kind":"table","members":["PCau2Q-lXDZu"],"seats":4},{"id":"82RUlcRZqBilOLrYoXxyHg","kind":"table","members":["qOdes3LpSeI6"],"seats":4}]}],"board_key":null}');
CREATE TABLE events (
	table_id VARCHAR(32) NOT NULL, 
	sequence INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (table_id, sequence)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',1,1.79875303247176265711e+09,'Opened','{"game":"amerikaner","rules":{"all_pass":"pass-round","redeal":"off","target":9,"max_deals":3},"start":[0,0,0,0],"levels":["strong","strong","strong","strong"],"code":"TCJR74Q","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":"z2SD52xbHQIPlVDsVl8gew","evening":"pR2j0mfEXfOL3vNGcDs32w","seed":"KHCqXH0BP3aznJLCqaOfFOh2UmSfPWwITd9zxVEXP0I","daily":null}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',2,1.79875303247176265711e+09,'Reserved','{"seat":0,"member":"qOdes3LpSeI6"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',3,1.79875303252247476576e+09,'Seated','{"seat":0,"name":"Anna","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":"qOdes3LpSeI6"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',4,1.79875303252247476576e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',5,1.79875303252247476576e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',6,1.79875303252247476576e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',7,1.79875303252247476576e+09,'CardsDealt','{"hands":["6s 7s Ts 3h Th Kh Ah Td Qd Kd Ad 4c 7c","2s 4s 9s Ks 6h 7h 8h 2d 3d 7d 9d 8c 9c","As 2h 4h 9h Jh Qh 4d 5d 6d 8d 3c Tc Jc","3s 5s 8s Js Qs 5h Jd 2c 5c 6c Qc Kc Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',8,1.7987530325375795364e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',9,1.79875303255588817595e+09,'Moved','{"seat":1,"move":"bid 6","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',10,1.79875303256281900404e+09,'Moved','{"seat":2,"move":"bid 7","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',11,1.798753032567286253e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',12,1.79875303257498979567e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',13,1.79875303259215211862e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',14,1.79875303259760069849e+09,'Moved','{"seat":3,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',15,1.79875303260544133193e+09,'Moved','{"seat":3,"move":"name Jc","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',16,1.79875303261185097696e+09,'Moved','{"seat":3,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',17,1.79875303261690044397e+09,'Moved','{"seat":0,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',18,1.79875303262172031399e+09,'Moved','{"seat":1,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',19,1.79875303262246417999e+09,'Moved','{"seat":2,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',20,1.79875303262891387936e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',21,1.7987530326298749447e+09,'Moved','{"seat":3,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',22,1.79875303263593578338e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',23,1.7987530326382241249e+09,'Moved','{"seat":1,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',24,1.79875303265720510488e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',25,1.79875303266342139243e+09,'Moved','{"seat":1,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',26,1.79875303266433572767e+09,'Moved','{"seat":2,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',27,1.79875303267350721359e+09,'Moved','{"seat":3,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',28,1.79875303268959760663e+09,'Moved','{"seat":2,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',29,1.79875303271068358421e+09,'Moved','{"seat":3,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',30,1.79875303273416566841e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',31,1.7987530327373082638e+09,'Moved','{"seat":1,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',32,1.79875303274610757824e+09,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',33,1.79875303276639866836e+09,'Moved','{"seat":0,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',34,1.79875303276771807666e+09,'Moved','{"seat":1,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',35,1.79875303278039264673e+09,'Moved','{"seat":2,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',36,1.79875303281523466107e+09,'Moved','{"seat":3,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',37,1.79875303283311867709e+09,'Moved','{"seat":0,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',38,1.7987530328534624577e+09,'Moved','{"seat":1,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',39,1.79875303286768698689e+09,'Moved','{"seat":2,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',40,1.79875303287938833243e+09,'Moved','{"seat":2,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',41,1.798753032886285305e+09,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',42,1.79875303291613459588e+09,'Moved','{"seat":0,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',43,1.79875303291981244093e+09,'Moved','{"seat":1,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',44,1.79875303292976164819e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',45,1.79875303293641042711e+09,'Moved','{"seat":0,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',46,1.79875303294020247452e+09,'Moved','{"seat":1,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',47,1.79875303294407510755e+09,'Moved','{"seat":2,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',48,1.79875303295935583119e+09,'Moved','{"seat":3,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',49,1.79875303297961831091e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',50,1.79875303298368263249e+09,'Moved','{"seat":1,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',51,1.79875303300493979453e+09,'Moved','{"seat":2,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',52,1.79875303301356291767e+09,'Moved','{"seat":3,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',53,1.79875303303238201144e+09,'Moved','{"seat":0,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',54,1.79875303303823399548e+09,'Moved','{"seat":1,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',55,1.79875303304699921611e+09,'Moved','{"seat":2,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',56,1.79875303305748915675e+09,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',57,1.79875303306284832949e+09,'Moved','{"seat":0,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',58,1.79875303306610536575e+09,'Moved','{"seat":1,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',59,1.79875303306877875331e+09,'Moved','{"seat":2,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',60,1798753033.08502,'Moved','{"seat":3,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',61,1.79875303309020447735e+09,'Moved','{"seat":0,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',62,1.79875303309463143355e+09,'Moved','{"seat":1,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',63,1.79875303309736132625e+09,'Moved','{"seat":2,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',64,1.79875303309950137142e+09,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',65,1.79875303310806679722e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',66,1.79875303310888695713e+09,'Moved','{"seat":1,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',67,1.79875303310973310476e+09,'Moved','{"seat":2,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',68,1.79875303313127207762e+09,'CardsDealt','{"hands":["2s 7s Ts Js Qs 7h Th 2d 7d 9d Ad Tc Qc","8s As 4h 6h 8h 3d 4d 6d 8d 2c 4c 5c Jc","4s 6s 2h 5h 5d Jd Qd 3c 6c 7c 8c 9c Ac","3s 5s 9s Ks 3h 9h Jh Qh Kh Ah Td Kd Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',69,1.7987530331381473541e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',70,1.7987530331404001713e+09,'Moved','{"seat":2,"move":"bid 7","by":"room"}');
INSERT INTO "events" VALUES('82RUlcRZqBilOLrYoXxyHg',71,1.79875303314484548573e+09,'Moved','{"seat":3,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('BgB9zKReFUlgIb3hfBQc6Q',1,1.79875303027483701701e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200,200],"levels":["strong",null,null,"random"],"code":"3R56KJK","clock":3600,"home_game":true,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('BgB9zKReFUlgIb3hfBQc6Q',2,1.79875303027483701701e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('BgB9zKReFUlgIb3hfBQc6Q',3,1.79875303027483701701e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('BgB9zKReFUlgIb3hfBQc6Q',4,1.79875303027483701701e+09,'HostChanged','{"seat":1}');
INSERT INTO "events" VALUES('CSnhVqQtzXx9XJkRHczhvA',1,1.79875303247089028354e+09,'Opened','{"game":"amerikaner","rules":{"all_pass":"pass-round","redeal":"off","target":9,"max_deals":3},"start":[0,0,0,0],"levels":["strong","strong","strong","strong"],"code":"MX5S9BP","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":"z2SD52xbHQIPlVDsVl8gew","evening":"pR2j0mfEXfOL3vNGcDs32w","seed":"KHCqXH0BP3aznJLCqaOfFOh2UmSfPWwITd9zxVEXP0I","daily":null}');
INSERT INTO "events" VALUES('CSnhVqQtzXx9XJkRHczhvA',2,1.79875303247089028354e+09,'Reserved','{"seat":0,"member":"PCau2Q-lXDZu"}');
INSERT INTO "events" VALUES('CSnhVqQtzXx9XJkRHczhvA',3,1.79875303250338196758e+09,'Seated','{"seat":0,"name":"Dag","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":"PCau2Q-lXDZu"}');
INSERT INTO "events" VALUES('CSnhVqQtzXx9XJkRHczhvA',4,1.79875303250338196758e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('CSnhVqQtzXx9XJkRHczhvA',5,1.79875303250338196758e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('CSnhVqQtzXx9XJkRHczhvA',6,1.79875303250338196758e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('CSnhVqQtzXx9XJkRHczhvA',7,1.79875303250338196758e+09,'CardsDealt','{"hands":["6s 7s Ts 3h Th Kh Ah Td Qd Kd Ad 4c 7c","2s 4s 9s Ks 6h 7h 8h 2d 3d 7d 9d 8c 9c","As 2h 4h 9h Jh Qh 4d 5d 6d 8d 3c Tc Jc","3s 5s 8s Js Qs 5h Jd 2c 5c 6c Qc Kc Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',1,1.79875303141321063035e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"CSSG5W6","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',2,1.79875303141321063035e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',3,1.7987530314320554734e+09,'Seated','{"seat":1,"name":"Former player","person":"forgotten-b76bf93854befadb43a2e0937d4b7064cd89660e0d0e146e19a98c","member":null}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',4,1.7987530314494132996e+09,'Erased','{"notice":false}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',5,1.7987530314494132996e+09,'Left','{"seat":1,"removed":false}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',6,1.7987530314494132996e+09,'Erased','{"notice":true}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',7,1.79875303159701728818e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',8,1.79875303159701728818e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',9,1.79875303159701728818e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',10,1.79875303159701728818e+09,'CardsDealt','{"hands":["9s Js Ks 5h 8h 6d 7d 9d Jd 2c 6c 7c 8c","3s Qs 6h Th Td Qd 4c 5c 9c Tc Qc Kc Ac","2s 6s 7s 8s Ts 2h 4h Jh Ah 2d 5d Kd Ad","4s 5s As 3h 7h 9h Qh Kh 3d 4d 8d 3c Jc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',11,1.79875303160892629624e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',12,1.79875303161230611797e+09,'Moved','{"seat":1,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',13,1.79875303162691068652e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',14,1.7987530316329703331e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',15,1.79875303163972759248e+09,'Moved','{"seat":1,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',16,1.79875303164892911917e+09,'Moved','{"seat":1,"move":"name Jc","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',17,1.79875303165649080274e+09,'Moved','{"seat":1,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',18,1.79875303165804433826e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',19,1.7987530316677513122e+09,'Moved','{"seat":3,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',20,1.79875303168437767026e+09,'Moved','{"seat":0,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',21,1.79875303168960309031e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',22,1.798753031729490757e+09,'Moved','{"seat":0,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',23,1.79875303173225951198e+09,'Moved','{"seat":1,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',24,1.79875303175635528566e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',25,1.79875303176220536233e+09,'Moved','{"seat":1,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',26,1.79875303177026224141e+09,'Moved','{"seat":2,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',27,1.79875303177306985853e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',28,1.79875303179198980331e+09,'Moved','{"seat":0,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',29,1.7987530318070409298e+09,'Moved','{"seat":1,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',30,1.79875303185097575181e+09,'Moved','{"seat":2,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',31,1.79875303187257122995e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',32,1.79875303190637707709e+09,'Moved','{"seat":0,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',33,1.79875303190980982779e+09,'Moved','{"seat":1,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',34,1798753031.9136,'Moved','{"seat":2,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',35,1.79875303191840767861e+09,'Moved','{"seat":3,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',36,1.79875303195205259315e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',37,1.79875303195942425732e+09,'Moved','{"seat":3,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',38,1.7987530319786293507e+09,'Moved','{"seat":0,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',39,1.79875303198675918579e+09,'Moved','{"seat":1,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',40,1.79875303199032187456e+09,'Moved','{"seat":2,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',41,1.79875303199100279811e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',42,1.79875303199151301376e+09,'Moved','{"seat":3,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',43,1.79875303200158381464e+09,'Moved','{"seat":0,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',44,1.79875303200241160395e+09,'Moved','{"seat":1,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',45,1.79875303200376367562e+09,'Moved','{"seat":2,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',46,1.79875303200427794463e+09,'Moved','{"seat":3,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',47,1.79875303201007652282e+09,'Moved','{"seat":0,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',48,1.79875303201188445094e+09,'Moved','{"seat":1,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',49,1.79875303201307725907e+09,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',50,1.79875303201450419425e+09,'Moved','{"seat":3,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',51,1.7987530320201671123e+09,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',52,1.79875303202096724504e+09,'Moved','{"seat":1,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',53,1.79875303202361059183e+09,'Moved','{"seat":1,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',54,1.79875303202493023874e+09,'Moved','{"seat":2,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',55,1798753032.03232,'Moved','{"seat":3,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',56,1.79875303204943943029e+09,'Moved','{"seat":0,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',57,1.79875303205440616608e+09,'Moved','{"seat":3,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',58,1.79875303207367825508e+09,'Moved','{"seat":0,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',59,1.79875303207723236087e+09,'Moved','{"seat":1,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',60,1.79875303208742070193e+09,'Moved','{"seat":2,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',61,1.79875303209362912178e+09,'Moved','{"seat":1,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',62,1.79875303209698367114e+09,'Moved','{"seat":2,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',63,1.79875303210467386242e+09,'Moved','{"seat":3,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',64,1.79875303212741684917e+09,'Moved','{"seat":0,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',65,1.79875303212851262099e+09,'Moved','{"seat":1,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',66,1.79875303213170099261e+09,'Moved','{"seat":2,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',67,1.7987530321331748962e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',68,1.79875303214986538881e+09,'Moved','{"seat":0,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',69,1.79875303218120717995e+09,'CardsDealt','{"hands":["5s 6s 7s 8s Ts Qs 4h Th 2d 4d 2c 4c Kc","2s 3s Ks 7h Qh Kh 3d 5d 9d 6c 8c Tc Ac","4s 9s Js 3h 6h 8h Jh Td Qd 3c 5c 7c 9c","As 2h 5h 9h Ah 6d 7d 8d Jd Kd Ad Jc Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',70,1.79875303218861532211e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',71,1.79875303219309735295e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('DzwevWLiQAXcP-M1fQDl2g',72,1.7987530321966669559e+09,'Moved','{"seat":3,"move":"bid 10","by":"room"}');
INSERT INTO "events" VALUES('H3OpU9As1oWXJb6lQ-1r4A',1,1.79875302184756636616e+09,'Opened','{"game":"americana","rules":{},"start":[6,6],"levels":["casual","casual"],"code":"98XNC58","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('H3OpU9As1oWXJb6lQ-1r4A',2,1.79875302184756636616e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('H3OpU9As1oWXJb6lQ-1r4A',3,1.79875302186188101771e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('H3OpU9As1oWXJb6lQ-1r4A',4,1.79875302190033316612e+09,'CardsDealt','{"hands":["7h Kh 8s Kd Kc","7c Ts 8c 8d Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('H3OpU9As1oWXJb6lQ-1r4A',5,1.79875302191816806795e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('H3OpU9As1oWXJb6lQ-1r4A',6,1.79875302193360853196e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('H3OpU9As1oWXJb6lQ-1r4A',7,1.79875302196222734444e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('H3OpU9As1oWXJb6lQ-1r4A',8,1.79875302198465323449e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('H3OpU9As1oWXJb6lQ-1r4A',9,1.79875302199911808968e+09,'Moved','{"seat":0,"move":"raise 3","by":"person"}');
INSERT INTO "events" VALUES('H3OpU9As1oWXJb6lQ-1r4A',10,1.79875302200676941873e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',1,1.79875303036394596097e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"KTS2W9X","clock":null,"home_game":false,"barred":[],"hints":true,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',2,1.79875303036394596097e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',3,1.79875303037107944488e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',4,1.79875303037107944488e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',5,1.79875303037107944488e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',6,1.79875303037107944488e+09,'CardsDealt','{"hands":["3s 6s 8s Js Ks 2h 3h Th Qh 7d Kd 7c 8c","4s Ts Qs As 4h 6h 7h 5d 6d Td 3c Kc Ac","5s 7s 5h 8h 9h 2d 3d 4d 8d 5c 6c Jc Qc","2s 9s Jh Kh Ah 9d Jd Qd Ad 2c 4c 9c Tc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',7,1.79875303038666629787e+09,'HintsAllowed','{"on":false}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',8,1.79875303039349031448e+09,'HintsAllowed','{"on":true}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',9,1.79875303041030430795e+09,'HintTaken','{"seat":0}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',10,1.79875303042439889907e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',11,1.79875303043643093104e+09,'Moved','{"seat":1,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',12,1.79875303043944978712e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',13,1.79875303044891166688e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',14,1798753030.45355,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',15,1.79875303045702433584e+09,'Moved','{"seat":3,"move":"trump d","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',16,1.79875303046536803245e+09,'Moved','{"seat":3,"move":"name Kd","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',17,1.79875303047551035875e+09,'Moved','{"seat":3,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',18,1.79875303050342273715e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',19,1.79875303050645112988e+09,'Moved','{"seat":1,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',20,1.79875303051684784887e+09,'Moved','{"seat":2,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',21,1.79875303053741693497e+09,'Moved','{"seat":0,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',22,1.79875303055589199066e+09,'Moved','{"seat":1,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',23,1.79875303056606841082e+09,'Moved','{"seat":2,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',24,1.79875303058374452595e+09,'Moved','{"seat":3,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',25,1.79875303062233328826e+09,'Moved','{"seat":3,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',26,1.79875303064693284034e+09,'Moved','{"seat":0,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',27,1.79875303065897846222e+09,'Moved','{"seat":1,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',28,1.79875303068574500086e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',29,1.79875303068896532062e+09,'Moved','{"seat":3,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',30,1.79875303070664381978e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',31,1.79875303070963478086e+09,'Moved','{"seat":1,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',32,1.79875303071189570434e+09,'Moved','{"seat":2,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',33,1.79875303072297644613e+09,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',34,1.79875303074248981479e+09,'Moved','{"seat":0,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',35,1.79875303074713778495e+09,'Moved','{"seat":1,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',36,1.79875303075140905383e+09,'Moved','{"seat":2,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',37,1.79875303075376605991e+09,'Moved','{"seat":3,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',38,1.79875303076605105399e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',39,1.79875303077131056786e+09,'Moved','{"seat":1,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',40,1.79875303077717876428e+09,'Moved','{"seat":2,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',41,1.79875303080073618887e+09,'Moved','{"seat":3,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',42,1.79875303081158614154e+09,'Moved','{"seat":0,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',43,1798753030.81467,'Moved','{"seat":1,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',44,1.79875303081691050532e+09,'Moved','{"seat":2,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',45,1.79875303082464885716e+09,'Moved','{"seat":3,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',46,1.79875303085030531884e+09,'Moved','{"seat":0,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',47,1798753030.86162,'Moved','{"seat":1,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',48,1.79875303088114666932e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',49,1.79875303088295221331e+09,'Moved','{"seat":1,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',50,1.79875303090122795101e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',51,1.79875303090577530864e+09,'Moved','{"seat":3,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',52,1.798753030942728281e+09,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',53,1798753030.94911,'Moved','{"seat":1,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',54,1.79875303096431255335e+09,'Moved','{"seat":2,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',55,1.79875303097705388066e+09,'Moved','{"seat":3,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',56,1.79875303100591945647e+09,'Moved','{"seat":0,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',57,1.79875303101320195195e+09,'Moved','{"seat":1,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',58,1.79875303102034401897e+09,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',59,1.79875303103359913828e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',60,1.79875303104467153553e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',61,1.79875303104645872112e+09,'Moved','{"seat":1,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',62,1.79875303105579018589e+09,'Moved','{"seat":2,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',63,1.79875303106544566153e+09,'Moved','{"seat":3,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',64,1.79875303110914015768e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',65,1.79875303111233425142e+09,'Moved','{"seat":1,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',66,1.79875303111765503889e+09,'Moved','{"seat":2,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',67,1.79875303112021017078e+09,'Moved','{"seat":3,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',68,1.79875303117198061947e+09,'Moved','{"seat":0,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',69,1.79875303120074987416e+09,'CardsDealt','{"hands":["8s Ts As 2h Th Jh 3d 7d 8d 2c 9c Jc Ac","4s 9s 3h 5h 6h 7h 8h 5d 9d Jd Qd 6c Tc","3s Js 4h Qh Kh 2d 4d 6d Td Kd 3c 4c 7c","2s 5s 6s 7s Qs Ks 9h Ah Ad 5c 8c Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',70,1.79875303120831108089e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',71,1.79875303121560335163e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('Q0HA4C-4Bl8YN8rcz65I8g',72,1.79875303121658706669e+09,'Moved','{"seat":3,"move":"bid 10","by":"room"}');
INSERT INTO "events" VALUES('SUstXaA_jbPBj2YzkRtb6Q',1,1.79875303129619050022e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200],"levels":["casual","casual","casual"],"code":null,"clock":null,"home_game":false,"barred":[],"hints":true,"practice":{"deal":1,"move":1,"dealer":2,"guided":true},"bot_names":[],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('SUstXaA_jbPBj2YzkRtb6Q',2,1.79875303129619050022e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('SUstXaA_jbPBj2YzkRtb6Q',3,1.79875303129619050022e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('SUstXaA_jbPBj2YzkRtb6Q',4,1.79875303129619050022e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('SUstXaA_jbPBj2YzkRtb6Q',5,1.79875303129619050022e+09,'CardsDealt','{"hands":["9c Ac Jc 7c Qc","Kh Ks 8d Kd 8h","Td 9h 7s Js 7d"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',1,1.79875303362527871127e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200,200],"levels":["strong","strong","strong","strong"],"code":null,"clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":[],"club":null,"evening":null,"seed":"c53969e39f39d8a98a742ddb1d31f254f2a7e2a21f3a52acafb54ce9f238097c","daily":{"day":"2026-12-31","practice":false,"cards":[[["Jc Ac 7h 7d Ad","9h Jd Th Ts Kd","9c Td 7s 8s 8d","9d Ks 8h Qc Qh"],"",""],[["9d Ac 9c Qh Kh","7c Jh 7s Qs 8h","9s Ah 7d Th 8s","8c As Ts Qc Kc"],"",""]]}}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',2,1.79875303362527871127e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',3,1.79875303362527871127e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',4,1.79875303362527871127e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',5,1.79875303362527871127e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',6,1.79875303362527871127e+09,'CardsDealt','{"hands":["Jc Ac 7h 7d Ad","9h Jd Th Ts Kd","9c Td 7s 8s 8d","9d Ks 8h Qc Qh"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',7,1798753033.63796,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',8,1.79875303366144275668e+09,'Moved','{"seat":1,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',9,1.79875303370492839807e+09,'Moved','{"seat":2,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',10,1.79875303372587490085e+09,'Moved','{"seat":3,"move":"call","by":"room"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',11,1.79875303376553273204e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',12,1.79875303380416727062e+09,'Moved','{"seat":3,"move":"call","by":"room"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',13,1.79875303381876063347e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',14,1.79875303383882474902e+09,'Moved','{"seat":3,"move":"check","by":"room"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',15,1.79875303386615157125e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',16,1.79875303387898111346e+09,'Moved','{"seat":3,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',17,1.79875303390994334224e+09,'CardsDealt','{"hands":["9d Ac 9c Qh Kh","7c Jh 7s Qs 8h","9s Ah 7d Th 8s","8c As Ts Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',18,1.79875303394631290429e+09,'Moved','{"seat":3,"move":"bet 2","by":"room"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',19,1.79875303396589779859e+09,'Moved','{"seat":0,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',20,1.79875303400587725636e+09,'Moved','{"seat":1,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',21,1.79875303402813696866e+09,'Moved','{"seat":2,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('T0UZAXkn9bBoYMc3-VymqQ',22,1.79875303407479786872e+09,'Moved','{"seat":3,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',1,1.79875302949552607536e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200,200],"levels":["strong",null,null,null],"code":"X8Z5KWB","clock":3600,"home_game":true,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',2,1.79875302949552607536e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',3,1.79875302951010084149e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',4,1.79875302952677226069e+09,'CardsDealt','{"hands":["Qd Qs 9s 9d 8h","7d Ah Td As 9c","",""],"kitty":"","cash_out":[0,0,0,0],"buy_in":[200,200,0,0],"sitting_out":[],"returned":[0,0,0,0],"shared":""}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',5,1.79875302955890083306e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',6,1.79875302957483887674e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',7,1.79875302958982753753e+09,'Moved','{"seat":1,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',8,1.79875302961578392981e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',9,1.79875302964869213107e+09,'Moved','{"seat":1,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',10,1.79875302967059016228e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',11,1.79875302969178271295e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',12,1.79875302971516680718e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',13,1.79875302973063588146e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',14,1.79875302974553728102e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',15,1.79875302977214264867e+09,'CardsDealt','{"hands":["Kc Jd Js As 8c","Kh 7s 9d 9h 7c","",""],"kitty":"","cash_out":[0,0,0,0],"buy_in":[0,0,0,0],"sitting_out":[],"returned":[0,0,0,0],"shared":""}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',16,1.79875302979077386859e+09,'Said','{"seat":1,"text":"Godt spilt, \u00e8 cos\u00ec"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',17,1.79875302980470514295e+09,'ToppedUp','{"seat":1}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',18,1.79875302981860256193e+09,'Seated','{"seat":2,"name":"South","person":"c8434687a5482767b3f74ef63ed7339275021c3cc37d5840bbc10ab415dde7b1","member":null}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',19,1.79875302983074903491e+09,'SatOut','{"seat":2,"on":true}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',20,1.79875302984576058385e+09,'LevelSet','{"seat":3,"level":"random"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',21,1.79875302984576058385e+09,'Seated','{"seat":3,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',22,1.79875302985407638546e+09,'Paused','{"on":true}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',23,1.79875302987003278729e+09,'Paused','{"on":false}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',24,1.79875302990817189218e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',25,1.79875302993304634095e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',26,1.79875302996365165706e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',27,1.79875302997710037229e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',28,1.79875302999356698986e+09,'Moved','{"seat":0,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',29,1.79875303000564122201e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',30,1.79875303002780961986e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',31,1.79875303004864668847e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',32,1.79875303007796645167e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',33,1.79875303008775401115e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',34,1.798753030110108614e+09,'CardsDealt','{"hands":["Kh Qd Kc 9d Ac","7c Jc Ad 8s Qc","","9c Tc Th 8c Qs"],"kitty":"","cash_out":[0,0,0,0],"buy_in":[0,0,200,200],"sitting_out":[2],"returned":[0,0,0,0],"shared":""}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',35,1.79875303015666818617e+09,'Left','{"seat":2,"removed":false}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',36,1.79875303016629862788e+09,'HostChanged','{"seat":1}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',37,1.79875303017331457139e+09,'Closed','{"on":true}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',38,1.79875303017855072027e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',39,1.79875303018655467029e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',40,1.7987530301874861717e+09,'Moved','{"seat":3,"move":"raise 8","by":"room"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',41,1.79875303020295190812e+09,'Moved','{"seat":0,"move":"fold","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',42,1798753030.21064,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',43,1.79875303021701884271e+09,'Moved','{"seat":3,"move":"bet 19","by":"room"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',44,1.79875303023909401895e+09,'Moved','{"seat":1,"move":"raise 38","by":"person"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',45,1.79875303024430251118e+09,'Moved','{"seat":3,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ',46,1.79875303027734971053e+09,'Rematched','{"table":"BgB9zKReFUlgIb3hfBQc6Q"}');
INSERT INTO "events" VALUES('bGI1kwldj1yQnLPff8wNvg',1,1.79875302233585166932e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"P5RSKZ7","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('bGI1kwldj1yQnLPff8wNvg',2,1.79875302233585166932e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',1,1.79875301937698149675e+09,'Opened','{"game":"amerikaner","rules":{"target":5},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"X8W6CHS","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',2,1.79875301937698149675e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',3,1.79875301942110228537e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',4,1.79875301945077204707e+09,'Seated','{"seat":2,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',5,1.79875301945077204707e+09,'Seated','{"seat":3,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',6,1.79875301945077204707e+09,'CardsDealt','{"hands":["4s 8s Ks 5h 9h Qh Kh 4d 5d 7d Td Qd Tc","3s 5s As 3h 6h Th Ah 2d 3d Jd 3c 6c 8c","2s 7s Js Qs 2h 8h 6d 8d Ad 4c 9c Qc Kc","6s 9s Ts 4h 7h Jh 9d Kd 2c 5c 7c Jc Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',7,1.79875301952265119554e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',8,1.79875301954399847981e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',9,1.79875301955944347383e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',10,1.79875301956956124308e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',11,1.79875301958647036554e+09,'Moved','{"seat":2,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',12,1.79875301959390521047e+09,'Moved','{"seat":2,"move":"name Ac","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',13,1.79875301961293458932e+09,'Moved','{"seat":2,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',14,1.79875301964115405081e+09,'Moved','{"seat":3,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',15,1.79875301970870113375e+09,'Moved','{"seat":0,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',16,1.79875301974576640128e+09,'Moved','{"seat":1,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',17,1.79875301976068854327e+09,'Moved','{"seat":3,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',18,1.79875301984898519516e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',19,1.79875301990427899356e+09,'Moved','{"seat":1,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',20,1.79875301990692162512e+09,'Moved','{"seat":2,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',21,1.79875301991019105911e+09,'Moved','{"seat":3,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',22,1.79875301991371846195e+09,'Moved','{"seat":0,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',23,1.79875301995736432071e+09,'Moved','{"seat":1,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',24,1.79875301996504402156e+09,'Moved','{"seat":2,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',25,1.79875301996755504602e+09,'Moved','{"seat":2,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',26,1.79875301996818089478e+09,'Moved','{"seat":3,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',27,1.79875301997781586642e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',28,1.79875301998772144313e+09,'Moved','{"seat":1,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',29,1.79875302000781059266e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',30,1.79875302002541542049e+09,'Moved','{"seat":3,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',31,1.79875302004947733875e+09,'Moved','{"seat":0,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',32,1.79875302006203961367e+09,'Moved','{"seat":1,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',33,1.79875302006313967707e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',34,1.79875302006410312657e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',35,1.7987530200701591968e+09,'Moved','{"seat":0,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',36,1.79875302007819175718e+09,'Moved','{"seat":1,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',37,1.79875302009297943113e+09,'Moved','{"seat":1,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',38,1.79875302009803986549e+09,'Moved','{"seat":2,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',39,1.79875302010143518446e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',40,1.79875302010787701603e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',41,1.79875302011562323567e+09,'Moved','{"seat":0,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',42,1.79875302011959433551e+09,'Moved','{"seat":1,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',43,1.79875302012042403215e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',44,1.79875302012196087832e+09,'Moved','{"seat":3,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',45,1.7987530201226437092e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',46,1.79875302012752223018e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',47,1.79875302014397525792e+09,'Moved','{"seat":1,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',48,1.79875302014794754982e+09,'Moved','{"seat":2,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',49,1.79875302015357089037e+09,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',50,1.79875302016085624693e+09,'Moved','{"seat":0,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',51,1.79875302016520190236e+09,'Moved','{"seat":1,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',52,1.79875302016596412654e+09,'Moved','{"seat":2,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',53,1.79875302017386984819e+09,'Moved','{"seat":0,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',54,1798753020.18214,'Moved','{"seat":1,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',55,1.79875302018315720554e+09,'Moved','{"seat":2,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',56,1.7987530201847848892e+09,'Moved','{"seat":3,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',57,1.79875302018748521809e+09,'Moved','{"seat":3,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',58,1.79875302019530582424e+09,'Moved','{"seat":0,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',59,1.7987530202532470226e+09,'Moved','{"seat":1,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',60,1.79875302026253676415e+09,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',61,1.79875302028369331362e+09,'Moved','{"seat":1,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',62,1.79875302029073929786e+09,'Moved','{"seat":2,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',63,1.79875302029435706141e+09,'Moved','{"seat":3,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('c3RyJOwxdxaiqhFvJvZiEw',64,1.79875302030353045466e+09,'Moved','{"seat":0,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',1,1.79875303124912381169e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["strong","strong","strong","strong"],"code":null,"clock":null,"home_game":false,"barred":[],"hints":true,"practice":{"deal":1,"move":6,"dealer":3,"guided":false},"bot_names":[],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',2,1.79875303124912381169e+09,'Seated','{"seat":1,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',3,1.79875303124912381169e+09,'Seated','{"seat":0,"name":"North 2","person":null,"member":null}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',4,1.79875303124912381169e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',5,1.79875303124912381169e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',6,1.79875303124912381169e+09,'CardsDealt','{"hands":["3s 6s 8s Js Ks 2h 3h Th Qh 7d Kd 7c 8c","4s Ts Qs As 4h 6h 7h 5d 6d Td 3c Kc Ac","5s 7s 5h 8h 9h 2d 3d 4d 8d 5c 6c Jc Qc","2s 9s Jh Kh Ah 9d Jd Qd Ad 2c 4c 9c Tc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',7,1.79875303124912381169e+09,'Moved','{"seat":0,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',8,1.79875303124912381169e+09,'Moved','{"seat":1,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',9,1.79875303124912381169e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',10,1.79875303124912381169e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',11,1.79875303124912381169e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',12,1.79875303133988451954e+09,'Moved','{"seat":3,"move":"trump d","by":"room"}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',13,1.79875303134686613084e+09,'Moved','{"seat":3,"move":"name Kd","by":"room"}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',14,1.79875303137068295478e+09,'Moved','{"seat":3,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('d8iZEGuiSlpAJenceL5ucg',15,1.79875303137955117223e+09,'Moved','{"seat":0,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',1,1.79875302236722707741e+09,'Opened','{"game":"amerikaner","rules":{"target":500},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"NZRQ4B4","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',2,1.79875302236722707741e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',3,1.79875302237932920457e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',4,1.79875302239563417431e+09,'Seated','{"seat":2,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',5,1.79875302239563417431e+09,'Seated','{"seat":3,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',6,1.79875302239563417431e+09,'CardsDealt','{"hands":["4s 5s 6s 7s 8s Qs Ks 5h 7d Kd 8c 9c Jc","3s Ts As Qh Ah 4d 6d 9d Td 3c 5c 7c Kc","2s Js 2h 4h 7h Th Kh 3d 5d 8d 4c Qc Ac","9s 3h 6h 8h 9h Jh 2d Jd Qd Ad 2c 6c Tc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',7,1.79875302241421604161e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',8,1798753022.42918,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',9,1.79875302243156838413e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',10,1.79875302244025540355e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',11,1.79875302244735980035e+09,'Moved','{"seat":2,"move":"trump h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',12,1.79875302244947624205e+09,'Moved','{"seat":2,"move":"name Ah","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',13,1.79875302245233201986e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',14,1.79875302245417761806e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',15,1798753022.46136,'Moved','{"seat":0,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',16,1.79875302247939300535e+09,'Moved','{"seat":1,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',17,1.79875302249777317045e+09,'Moved','{"seat":1,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',18,1.79875302250234460829e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',19,1.79875302251061558725e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',20,1.79875302254539752005e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',21,1.79875302254632711412e+09,'Moved','{"seat":3,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',22,1.79875302256933617588e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',23,1.79875302258685922625e+09,'Moved','{"seat":1,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',24,1.79875302258787012101e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',25,1.79875302260577511793e+09,'Moved','{"seat":3,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',26,1.79875302261607766156e+09,'Moved','{"seat":0,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',27,1.79875302263269758228e+09,'Moved','{"seat":1,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',28,1.79875302263619971272e+09,'Moved','{"seat":2,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',29,1798753022.64132,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',30,1.7987530226656658649e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',31,1.79875302267160105699e+09,'Moved','{"seat":1,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',32,1.7987530226744213104e+09,'Moved','{"seat":2,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',33,1.79875302267875266078e+09,'Moved','{"seat":3,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',34,1.7987530226906671524e+09,'Moved','{"seat":0,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',35,1.79875302270305275917e+09,'Moved','{"seat":1,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',36,1798753022.70626,'Moved','{"seat":2,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',37,1.79875302270998167989e+09,'Moved','{"seat":2,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',38,1.79875302271430444721e+09,'Moved','{"seat":3,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',39,1.79875302273177504544e+09,'Moved','{"seat":0,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',40,1.79875302274271297456e+09,'Moved','{"seat":1,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',41,1.7987530227443697452e+09,'Moved','{"seat":2,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',42,1.79875302274911427497e+09,'Moved','{"seat":3,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',43,1.79875302278098177905e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',44,1.79875302279496240617e+09,'Moved','{"seat":1,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',45,1.7987530227986996174e+09,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',46,1.79875302280902266507e+09,'Moved','{"seat":0,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',47,1.79875302281684947012e+09,'Moved','{"seat":1,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',48,1.79875302281906771654e+09,'Moved','{"seat":2,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',49,1.79875302282247614862e+09,'Moved','{"seat":2,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',50,1.798753022837649107e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',51,1.79875302286696219442e+09,'Moved','{"seat":0,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',52,1.79875302288963437075e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',53,1.79875302289555358886e+09,'Moved','{"seat":2,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',54,1.7987530229010927677e+09,'Moved','{"seat":3,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',55,1.79875302291484880446e+09,'Moved','{"seat":0,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',56,1.7987530229282152653e+09,'Moved','{"seat":1,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',57,1.79875302298813676826e+09,'Moved','{"seat":1,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',58,1.7987530230028541088e+09,'Moved','{"seat":2,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',59,1.79875302300712323184e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',60,1.79875302304730916021e+09,'Moved','{"seat":0,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',61,1.79875302307084941862e+09,'Moved','{"seat":1,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',62,1.79875302307580256459e+09,'Moved','{"seat":2,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',63,1.79875302308662652966e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',64,1798753023.12093,'Moved','{"seat":0,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',65,1.79875302316473722457e+09,'CardsDealt','{"hands":["2s 6s 9s Qs Kh 2d 8d 9d Jd Qd 4c Tc Jc","3s 8s Ks As 5h 7h Ah 3d 4d 5d 9c Qc Ac","5s Ts Js 2h 8h Th 6d 7d Td 3c 5c 6c 7c","4s 7s 3h 4h 6h 9h Jh Qh Kd Ad 2c 8c Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',66,1.79875302321955418587e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',67,1.79875302323675775525e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',68,1.79875302327362823493e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',69,1.79875302331555390359e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',70,1.7987530233177521228e+09,'Moved','{"seat":3,"move":"trump h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',71,1.79875302333813691141e+09,'Moved','{"seat":3,"move":"name Ah","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',72,1.79875302336414957045e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',73,1.79875302340440225597e+09,'Moved','{"seat":0,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',74,1798753023.43932,'Moved','{"seat":1,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',75,1.79875302345103907581e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',76,1.79875302348237895962e+09,'Moved','{"seat":1,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',77,1.7987530234874184132e+09,'Moved','{"seat":2,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',78,1.79875302353449726105e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',79,1.79875302354902791976e+09,'Moved','{"seat":0,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',80,1.7987530235511672497e+09,'Moved','{"seat":3,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',81,1.79875302358118534088e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',82,1.79875302360605263717e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',83,1.79875302362054657933e+09,'Moved','{"seat":2,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',84,1.79875302363868880273e+09,'Moved','{"seat":3,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',85,1798753023.68899,'Moved','{"seat":0,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',86,1.7987530237213861942e+09,'Moved','{"seat":1,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',87,1.79875302373257493979e+09,'Moved','{"seat":2,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',88,1.79875302374783277515e+09,'Moved','{"seat":3,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',89,1.79875302377234935757e+09,'Moved','{"seat":0,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',90,1.79875302379724335668e+09,'Moved','{"seat":1,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',91,1.79875302380916666979e+09,'Moved','{"seat":2,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',92,1.79875302384167098999e+09,'Moved','{"seat":3,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',93,1798753023.86708,'Moved','{"seat":0,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',94,1.79875302388387393946e+09,'Moved','{"seat":1,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',95,1.79875302388638043404e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',96,1.79875302391602110863e+09,'Moved','{"seat":0,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',97,1.79875302394132757189e+09,'Moved','{"seat":1,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',98,1.79875302394802498821e+09,'Moved','{"seat":2,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',99,1.79875302395170569421e+09,'Moved','{"seat":3,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',100,1.79875302397553777688e+09,'Moved','{"seat":1,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',101,1.79875302397750616066e+09,'Moved','{"seat":2,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',102,1.79875302398157262801e+09,'Moved','{"seat":3,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',103,1.79875302401117634779e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',104,1.79875302402560663219e+09,'Moved','{"seat":1,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',105,1.79875302402646422388e+09,'Moved','{"seat":2,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',106,1.7987530240308549404e+09,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',107,1.79875302405803418155e+09,'Moved','{"seat":0,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',108,1.79875302406253743166e+09,'Moved','{"seat":3,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',109,1.79875302409661698343e+09,'Moved','{"seat":0,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',110,1.79875302410414338117e+09,'Moved','{"seat":1,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',111,1.79875302410624647144e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',112,1.79875302412806630132e+09,'Moved','{"seat":0,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',113,1.7987530241440711021e+09,'Moved','{"seat":1,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',114,1.79875302414894056319e+09,'Moved','{"seat":2,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',115,1.79875302415363311769e+09,'Moved','{"seat":3,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',116,1.79875302415926194192e+09,'Moved','{"seat":3,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',117,1.79875302417583489422e+09,'Moved','{"seat":0,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',118,1.79875302419376921657e+09,'Moved','{"seat":1,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',119,1.79875302420067286488e+09,'Moved','{"seat":2,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',120,1.79875302421359944344e+09,'Moved','{"seat":1,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',121,1.79875302421571063994e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',122,1.79875302423180723188e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',123,1.79875302424461150168e+09,'Moved','{"seat":0,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',124,1.79875302428207588193e+09,'CardsDealt','{"hands":["4s 5h 7h Kh Ah 2d 4d 7d 9d Qd 2c Tc Kc","3s 8s Ts As 4h 6h Jh 3c 5c 6c 8c Jc Qc","2s 5s 7s Js 2h Th 3d Td Jd Kd Ad 4c 9c","6s 9s Qs Ks 3h 8h 9h Qh 5d 6d 8d 7c Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',125,1.7987530242986176014e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',126,1.79875302430334687228e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',127,1.79875302431725215919e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',128,1.79875302433821511265e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',129,1.79875302434056520469e+09,'Moved','{"seat":2,"move":"trump d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',130,1.79875302434813022609e+09,'Moved','{"seat":2,"move":"name Qd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',131,1.79875302436175417896e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',132,1.79875302437811040879e+09,'Moved','{"seat":3,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',133,1.7987530244051458836e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',134,1.79875302442155098918e+09,'Moved','{"seat":1,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',135,1.79875302444678497309e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',136,1.7987530244634840488e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',137,1.79875302447545123095e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',138,1.79875302447891426086e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',139,1.79875302449021172521e+09,'Moved','{"seat":0,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',140,1.79875302451147198678e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',141,1.79875302451505470271e+09,'Moved','{"seat":2,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',142,1.79875302452374577523e+09,'Moved','{"seat":3,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',143,1.79875302452948188786e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',144,1.79875302454184818269e+09,'Moved','{"seat":3,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',145,1.7987530245721197129e+09,'Moved','{"seat":0,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',146,1.79875302458265852924e+09,'Moved','{"seat":1,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',147,1.79875302458566570283e+09,'Moved','{"seat":2,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',148,1.79875302458936953543e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',149,1.7987530246159882546e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',150,1.79875302463139295577e+09,'Moved','{"seat":1,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',151,1.79875302464352607731e+09,'Moved','{"seat":2,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',152,1.79875302464613723752e+09,'Moved','{"seat":3,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',153,1.79875302466953206062e+09,'Moved','{"seat":0,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',154,1.79875302469731211665e+09,'Moved','{"seat":1,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',155,1798753024.71523,'Moved','{"seat":0,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',156,1.79875302472166633599e+09,'Moved','{"seat":1,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',157,1.79875302472272419933e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',158,1.79875302472404336928e+09,'Moved','{"seat":3,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',159,1798753024.72478,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',160,1.79875302472599911691e+09,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',161,1.79875302475834035875e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',162,1.79875302476829552651e+09,'Moved','{"seat":1,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',163,1.79875302479653882987e+09,'Moved','{"seat":1,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',164,1.79875302480217933659e+09,'Moved','{"seat":2,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',165,1.79875302481009387975e+09,'Moved','{"seat":3,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',166,1.79875302483735203746e+09,'Moved','{"seat":0,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',167,1.7987530248418149948e+09,'Moved','{"seat":3,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',168,1.79875302487478494649e+09,'Moved','{"seat":0,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',169,1.79875302489118838312e+09,'Moved','{"seat":1,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',170,1.79875302489366912846e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',171,1.79875302489772200585e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',172,1.79875302491614294051e+09,'Moved','{"seat":0,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',173,1.79875302492730116841e+09,'Moved','{"seat":1,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',174,1.7987530249290494919e+09,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',175,1.79875302493325424195e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',176,1798753024.96423,'Moved','{"seat":0,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',177,1.79875302498803663247e+09,'Moved','{"seat":1,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',178,1.79875302498962330813e+09,'Moved','{"seat":2,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',179,1.79875302499306106572e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',180,1.79875302503053331381e+09,'Moved','{"seat":0,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',181,1.79875302504328107833e+09,'Moved','{"seat":1,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',182,1.79875302504967975614e+09,'Moved','{"seat":2,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',183,1.79875302509410166739e+09,'CardsDealt','{"hands":["3s 4s 9s Qs 6h 8d Ad 2c 3c 9c Tc Kc Ac","2s 8s Ts As 2h 7h Kh Ah 2d 7d Qd 4c 7c","7s Js Ks 3h 8h 9h Th Jh 9d Jd Kd 5c 8c","5s 6s 4h 5h Qh 3d 4d 5d 6d Td 6c Jc Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',184,1.79875302512499022486e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',185,1.79875302516585063939e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',186,1.79875302519226670265e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',187,1.79875302520565271378e+09,'Moved','{"seat":2,"move":"bid 7","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',188,1.79875302523338246349e+09,'Moved','{"seat":2,"move":"trump h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',189,1.79875302524588871009e+09,'Moved','{"seat":2,"move":"name Ah","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',190,1.79875302526353335382e+09,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',191,1.79875302527144861224e+09,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',192,1.79875302530614614485e+09,'Moved','{"seat":0,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',193,1.79875302533191847803e+09,'Moved','{"seat":1,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',194,1.79875302535352373121e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',195,1798753025.36162,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',196,1.79875302540707397462e+09,'Moved','{"seat":3,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',197,1.79875302544916629786e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',198,1.798753025486228466e+09,'Moved','{"seat":1,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',199,1.79875302549007344251e+09,'Moved','{"seat":2,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',200,1.79875302549534773826e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',201,1.7987530255050823689e+09,'Moved','{"seat":0,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',202,1.79875302550943565365e+09,'Moved','{"seat":2,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',203,1.79875302552527904518e+09,'Moved','{"seat":3,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',204,1.79875302556014776233e+09,'Moved','{"seat":0,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',205,1.79875302558436489107e+09,'Moved','{"seat":1,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',206,1.79875302561858057973e+09,'Moved','{"seat":1,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',207,1.79875302562871384626e+09,'Moved','{"seat":2,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',208,1.7987530256371276378e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',209,1.79875302566099071503e+09,'Moved','{"seat":0,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',210,1.79875302568548488613e+09,'Moved','{"seat":0,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',211,1.7987530257170481682e+09,'Moved','{"seat":1,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',212,1.79875302571871852879e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',213,1.79875302573329448703e+09,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',214,1.79875302574360346795e+09,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',215,1.79875302579035329817e+09,'Moved','{"seat":0,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',216,1.79875302580718946453e+09,'Moved','{"seat":1,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',217,1.79875302581817293171e+09,'Moved','{"seat":2,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',218,1.79875302583580946921e+09,'Moved','{"seat":0,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',219,1.79875302586338758469e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',220,1.79875302587240123745e+09,'Moved','{"seat":2,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',221,1.79875302587706756589e+09,'Moved','{"seat":3,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',222,1.79875302589727640144e+09,'Moved','{"seat":1,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',223,1.79875302590454268451e+09,'Moved','{"seat":2,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',224,1.79875302591368389131e+09,'Moved','{"seat":3,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',225,1.7987530259317498207e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',226,1.79875302594346404079e+09,'Moved','{"seat":2,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',227,1.79875302597305631634e+09,'Moved','{"seat":3,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',228,1.79875302600988578793e+09,'Moved','{"seat":0,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',229,1.79875302602682232851e+09,'Moved','{"seat":1,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',230,1.79875302603713297842e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',231,1.79875302604290270803e+09,'Moved','{"seat":3,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',232,1.79875302607159519201e+09,'Moved','{"seat":0,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',233,1.79875302609779858594e+09,'Moved','{"seat":1,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',234,1.79875302610214328762e+09,'Moved','{"seat":2,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',235,1.7987530261233785153e+09,'Moved','{"seat":3,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',236,1.79875302616894340514e+09,'Moved','{"seat":0,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',237,1.79875302617891788484e+09,'Moved','{"seat":1,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',238,1.79875302618500137324e+09,'Moved','{"seat":2,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',239,1.79875302619960117335e+09,'Moved','{"seat":3,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',240,1.7987530262143530845e+09,'Moved','{"seat":0,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',241,1.79875302623555397983e+09,'Moved','{"seat":1,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',242,1.79875302626215720176e+09,'CardsDealt','{"hands":["4s 8s 5h 6h Th Jh Qh 5d 8d Td 5c Jc Qc","2s 2h 7h 8h Kh 3d 6d 9d 6c 8c 9c Tc Kc","3s 5s 7s 9s As 3h 4h 9h 4d Jd Ad 2c Ac","6s Ts Js Qs Ks Ah 2d 7d Qd Kd 3c 4c 7c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',243,1.79875302629396581653e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',244,1.79875302631578564641e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',245,1.79875302631797575952e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',246,1.79875302632327628135e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',247,1.79875302632568621636e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',248,1.79875302633656859391e+09,'Moved','{"seat":3,"move":"trump s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',249,1.7987530263411593437e+09,'Moved','{"seat":3,"move":"name As","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',250,1.79875302634543633457e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',251,1.79875302637609720229e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',252,1.798753026389714241e+09,'Moved','{"seat":1,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',253,1.79875302639045667654e+09,'Moved','{"seat":2,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',254,1.79875302639294385904e+09,'Moved','{"seat":2,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',255,1.798753026396668911e+09,'Moved','{"seat":3,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',256,1.7987530264229738712e+09,'Moved','{"seat":0,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',257,1.79875302644539880755e+09,'Moved','{"seat":1,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',258,1.79875302644628286361e+09,'Moved','{"seat":3,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',259,1.79875302645773267745e+09,'Moved','{"seat":0,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',260,1.79875302647204709052e+09,'Moved','{"seat":1,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',261,1.79875302647309637067e+09,'Moved','{"seat":2,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',262,1.79875302647412180895e+09,'Moved','{"seat":3,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',263,1.7987530264902451038e+09,'Moved','{"seat":0,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',264,1.79875302650829577448e+09,'Moved','{"seat":1,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',265,1.79875302650973820681e+09,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',266,1.79875302651712059981e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',267,1.79875302653542399407e+09,'Moved','{"seat":0,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',268,1.79875302656619119644e+09,'Moved','{"seat":1,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',269,1.79875302657310342786e+09,'Moved','{"seat":2,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',270,1.79875302659504556651e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',271,1.79875302661755394938e+09,'Moved','{"seat":0,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',272,1.79875302663686656955e+09,'Moved','{"seat":1,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',273,1.79875302664913797384e+09,'Moved','{"seat":2,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',274,1.79875302667027664191e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',275,1.79875302669151377679e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',276,1.79875302671171188352e+09,'Moved','{"seat":0,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',277,1.79875302672628951073e+09,'Moved','{"seat":1,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',278,1.79875302673420357701e+09,'Moved','{"seat":2,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',279,1.7987530267402219772e+09,'Moved','{"seat":3,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',280,1.79875302675043463704e+09,'Moved','{"seat":0,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',281,1.7987530267646479607e+09,'Moved','{"seat":1,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',282,1.79875302679110479352e+09,'Moved','{"seat":1,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',283,1.79875302679211807252e+09,'Moved','{"seat":2,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',284,1.79875302679445576666e+09,'Moved','{"seat":3,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',285,1.79875302680835270885e+09,'Moved','{"seat":0,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',286,1.79875302681412172316e+09,'Moved','{"seat":3,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',287,1.79875302685392713547e+09,'Moved','{"seat":0,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',288,1798753026.8609,'Moved','{"seat":1,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',289,1.79875302686770391466e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',290,1.798753026877666235e+09,'Moved','{"seat":3,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',291,1.79875302689659738539e+09,'Moved','{"seat":0,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',292,1.79875302691005754468e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',293,1.79875302691346311565e+09,'Moved','{"seat":2,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',294,1.79875302692260241512e+09,'Moved','{"seat":3,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',295,1.79875302694948768613e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',296,1.79875302696032834046e+09,'Moved','{"seat":1,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',297,1.79875302696543121335e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',298,1798753026.97003,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',299,1.79875302697466492654e+09,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',300,1.79875302699581027026e+09,'Moved','{"seat":0,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',301,1.79875302701643633839e+09,'Moved','{"seat":1,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',302,1.79875302704951572419e+09,'CardsDealt','{"hands":["4s 8s Js 2h 3h 8h Jh 9d Td Jd 3c Jc Qc","6s 4h 7h 9h Qh 4d 5d Kd Ad 2c 6c 9c Ac","2s 5s 7s 5h 6h Th 2d 6d 8d 5c 7c 8c Tc","3s 9s Ts Qs Ks As Kh Ah 3d 7d Qd 4c Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',303,1.79875302706637787823e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',304,1.79875302707774662978e+09,'Moved','{"seat":2,"move":"redeal","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',305,1.79875302710459351535e+09,'CardsDealt','{"hands":["2s 3s 5s 6s Qs 4h 6h 7d Qd Ad 4c 7c 9c","7s Ts Js As 5h 8h Jh Qh 4d 6d 8d 6c Tc","4s 8s 2h 7h Th Kh Ah 9d Td Jd 2c 5c Jc","9s Ks 3h 9h 2d 3d 5d Kd 3c 8c Qc Kc Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',306,1.7987530271610820293e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',307,1.79875302717018342021e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',308,1.79875302717962932581e+09,'Moved','{"seat":3,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',309,1.79875302721022248264e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',310,1.79875302721327829354e+09,'Moved','{"seat":3,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',311,1798753027.22442,'Moved','{"seat":3,"move":"name Jc","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',312,1.7987530272308094501e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',313,1.7987530272576472759e+09,'Moved','{"seat":0,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',314,1.79875302727851390845e+09,'Moved','{"seat":1,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',315,1.7987530272808923722e+09,'Moved','{"seat":2,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',316,1.7987530272905890941e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',317,1.79875302730178284645e+09,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',318,1.79875302731514668469e+09,'Moved','{"seat":0,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',319,1.7987530273272645474e+09,'Moved','{"seat":1,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',320,1.79875302733469986916e+09,'Moved','{"seat":3,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',321,1.79875302736172127727e+09,'Moved','{"seat":0,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',322,1.79875302736984419823e+09,'Moved','{"seat":1,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',323,1.79875302737695622447e+09,'Moved','{"seat":2,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',324,1.79875302739628982538e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',325,1.7987530274241430759e+09,'Moved','{"seat":0,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',326,1.79875302744581699364e+09,'Moved','{"seat":1,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',327,1.79875302745136737827e+09,'Moved','{"seat":2,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',328,1.79875302745606327056e+09,'Moved','{"seat":2,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',329,1.79875302746512246128e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',330,1.79875302748099756243e+09,'Moved','{"seat":0,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',331,1.79875302750062608723e+09,'Moved','{"seat":1,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',332,1.79875302750166773794e+09,'Moved','{"seat":2,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',333,1.79875302750263738635e+09,'Moved','{"seat":3,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',334,1.79875302751482987403e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',335,1.79875302753286218644e+09,'Moved','{"seat":1,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',336,1.79875302753446483609e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',337,1.79875302754407095907e+09,'Moved','{"seat":0,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',338,1.79875302754901623732e+09,'Moved','{"seat":1,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',339,1.79875302755252552034e+09,'Moved','{"seat":2,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',340,1.7987530275575680733e+09,'Moved','{"seat":2,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',341,1.79875302757595849044e+09,'Moved','{"seat":3,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',342,1.79875302760352253914e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',343,1.79875302762072896952e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',344,1.79875302762266874316e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',345,1.79875302764302277564e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',346,1.79875302766224193576e+09,'Moved','{"seat":1,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',347,1.79875302766324925421e+09,'Moved','{"seat":2,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',348,1.79875302768212842934e+09,'Moved','{"seat":0,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',349,1.79875302769531345372e+09,'Moved','{"seat":1,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',350,1.79875302769614934918e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',351,1.79875302769720244412e+09,'Moved','{"seat":3,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',352,1.79875302770639228819e+09,'Moved','{"seat":0,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',353,1.79875302772187495225e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',354,1.79875302772367882727e+09,'Moved','{"seat":2,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',355,1.79875302772741985316e+09,'Moved','{"seat":3,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',356,1.79875302773740744586e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',357,1.79875302775426101683e+09,'Moved','{"seat":0,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',358,1.79875302776843333249e+09,'Moved','{"seat":1,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',359,1.79875302777174258224e+09,'Moved','{"seat":2,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',360,1.79875302777335548403e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',361,1.79875302778269672392e+09,'Moved','{"seat":0,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',362,1.79875302780513095851e+09,'Claimed','{"seat":1,"moves":["play As","play 2h"]}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',363,1.7987530278273935318e+09,'CardsDealt','{"hands":["4s 8s 9s Ts As 8h 3d Qd Kd 5c 6c Tc Qc","3s 6s 7s 3h 4h 7h 9h Th Jh Qh 9d 8c Ac","2s 5s 2h Kh Ah 2d 4d 6d Td Jd Ad 2c Kc","Js Qs Ks 5h 6h 5d 7d 8d 3c 4c 7c 9c Jc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',364,1.79875302783982753758e+09,'Moved','{"seat":2,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',365,1.79875302784352040291e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',366,1.79875302787763643262e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',367,1.79875302789174699785e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',368,1.79875302789303445809e+09,'Moved','{"seat":2,"move":"trump d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',369,1.79875302789694523812e+09,'Moved','{"seat":2,"move":"name Kd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',370,1.79875302790179657933e+09,'Moved','{"seat":2,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',371,1.79875302790507411959e+09,'Moved','{"seat":3,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',372,1.79875302791849470138e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',373,1.79875302792426609993e+09,'Moved','{"seat":1,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',374,1.79875302793843293196e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',375,1.79875302795230078692e+09,'Moved','{"seat":1,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',376,1.79875302795467758177e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',377,1.79875302795858478541e+09,'Moved','{"seat":3,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',378,1.79875302796741104124e+09,'Moved','{"seat":3,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',379,1.79875302798582959178e+09,'Moved','{"seat":0,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',380,1.79875302800579142574e+09,'Moved','{"seat":1,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',381,1.79875302800675272944e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',382,1.79875302803191971772e+09,'Moved','{"seat":0,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',383,1.79875302803627109531e+09,'Moved','{"seat":1,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',384,1.79875302803717732427e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',385,1.79875302803862214089e+09,'Moved','{"seat":3,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',386,1.7987530280418014526e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',387,1.79875302804644107822e+09,'Moved','{"seat":3,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',388,1.79875302806998038293e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',389,1.79875302808396315577e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',390,1.79875302810732722287e+09,'Moved','{"seat":0,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',391,1.79875302813223505015e+09,'Moved','{"seat":1,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',392,1.79875302813323783871e+09,'Moved','{"seat":2,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',393,1.79875302813743591315e+09,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',394,1.79875302814553880694e+09,'Moved','{"seat":2,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',395,1.79875302816104269028e+09,'Moved','{"seat":3,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',396,1.79875302817455339429e+09,'Moved','{"seat":0,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',397,1.79875302819322609899e+09,'Moved','{"seat":1,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',398,1.7987530281944718361e+09,'Moved','{"seat":2,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',399,1.79875302819583892822e+09,'Moved','{"seat":3,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',400,1.79875302820720267297e+09,'Moved','{"seat":0,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',401,1.79875302822245121004e+09,'Moved','{"seat":1,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',402,1.79875302822863340377e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',403,1.79875302823429131507e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',404,1.79875302826732015614e+09,'Moved','{"seat":0,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',405,1.79875302828947854043e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',406,1.79875302831770467757e+09,'Moved','{"seat":1,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',407,1798753028.32694,'Moved','{"seat":2,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',408,1.79875302839791774748e+09,'Moved','{"seat":3,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',409,1.79875302842693305009e+09,'Moved','{"seat":0,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',410,1.79875302843421363825e+09,'Moved','{"seat":2,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',411,1.79875302844329476355e+09,'Moved','{"seat":3,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',412,1.79875302846252107624e+09,'Moved','{"seat":0,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',413,1.79875302849248814586e+09,'Moved','{"seat":1,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',414,1.79875302852211022379e+09,'Moved','{"seat":1,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',415,1.79875302852746152878e+09,'Moved','{"seat":2,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',416,1.79875302853219461445e+09,'Moved','{"seat":3,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',417,1.79875302856357789042e+09,'Moved','{"seat":0,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',418,1.7987530285802457333e+09,'Moved','{"seat":1,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',419,1.79875302858635687831e+09,'Moved','{"seat":2,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',420,1.79875302859552621843e+09,'Moved','{"seat":3,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',421,1.79875302863026785855e+09,'Moved','{"seat":0,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',422,1.79875302866235780717e+09,'CardsDealt','{"hands":["2s 3s 5s 6s Qs Ks 9h Ah 2d 6d Jd 8c Qc","Ts 2h 4h 4d 7d 8d 9d Kd Ad 2c 7c Jc Kc","7s 8s 9s Js 6h Jh Kh 3d 5d Td 3c 4c Tc","4s As 3h 5h 7h 8h Th Qh Qd 5c 6c 9c Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',423,1.79875302866935276981e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',424,1.79875302871632528306e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',425,1.79875302875711607936e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',426,1.79875302876308965681e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',427,1.79875302877440357207e+09,'Moved','{"seat":3,"move":"trump h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',428,1.79875302879420876506e+09,'Moved','{"seat":3,"move":"name Ah","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',429,1.79875302879806685447e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',430,1.79875302883071160314e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',431,1.79875302884648728372e+09,'Moved','{"seat":1,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',432,1.79875302885002207758e+09,'Moved','{"seat":2,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',433,1.79875302886526441579e+09,'Moved','{"seat":0,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',434,1.7987530288898861408e+09,'Moved','{"seat":1,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',435,1.79875302889345884327e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',436,1.79875302889783501621e+09,'Moved','{"seat":3,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',437,1.7987530289308571816e+09,'Moved','{"seat":1,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',438,1.79875302893499016765e+09,'Moved','{"seat":2,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',439,1.79875302893935918807e+09,'Moved','{"seat":3,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',440,1.79875302895394396777e+09,'Moved','{"seat":0,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',441,1.79875302895752668379e+09,'Moved','{"seat":3,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',442,1.7987530289747281075e+09,'Moved','{"seat":0,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',443,1.79875302897967696185e+09,'Moved','{"seat":1,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',444,1798753028.98167,'Moved','{"seat":2,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',445,1.79875302898457193378e+09,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',446,1.79875302898793411254e+09,'Moved','{"seat":3,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',447,1.79875302899775576593e+09,'Moved','{"seat":0,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',448,1.7987530290083229542e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',449,1.79875302901159739494e+09,'Moved','{"seat":3,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',450,1.79875302902916741373e+09,'Moved','{"seat":0,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',451,1.79875302904871296879e+09,'Moved','{"seat":1,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',452,1.79875302905126667018e+09,'Moved','{"seat":2,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',453,1.79875302905426716804e+09,'Moved','{"seat":3,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',454,1.79875302906803965566e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',455,1.79875302907971382137e+09,'Moved','{"seat":1,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',456,1798753029.08078,'Moved','{"seat":2,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',457,1.79875302908282518393e+09,'Moved','{"seat":2,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',458,1.79875302908369064328e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',459,1.79875302909716391561e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',460,1.79875302911197543142e+09,'Moved','{"seat":1,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',461,1798753029.11887,'Moved','{"seat":3,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',462,1.79875302913780689244e+09,'Moved','{"seat":0,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',463,1.79875302916315197949e+09,'Moved','{"seat":1,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',464,1.79875302916439557075e+09,'Moved','{"seat":2,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',465,1.7987530292108976841e+09,'Moved','{"seat":0,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',466,1.79875302921843695635e+09,'Moved','{"seat":1,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',467,1.79875302922003650661e+09,'Moved','{"seat":2,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',468,1.7987530292381253243e+09,'Moved','{"seat":3,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',469,1.79875302924215126031e+09,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',470,1.79875302924653053286e+09,'Moved','{"seat":0,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',471,1.79875302925243759155e+09,'Moved','{"seat":1,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',472,1.79875302926120734211e+09,'Moved','{"seat":2,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',473,1.79875302926917147636e+09,'Moved','{"seat":2,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',474,1.7987530292701137066e+09,'Moved','{"seat":3,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',475,1.79875302927393078801e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',476,1.79875302928736567498e+09,'Moved','{"seat":1,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',477,1.798753029291134119e+09,'Moved','{"seat":3,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',478,1.79875302932639718057e+09,'Moved','{"seat":0,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',479,1.7987530293338024616e+09,'Moved','{"seat":1,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',480,1.79875302934270095821e+09,'Moved','{"seat":2,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',481,1.79875302936908721927e+09,'CardsDealt','{"hands":["3s 6s 8s Ts 4h 6h Ah 5d 7d 9d 4c Jc Kc","4s As 7h 9h Jh Qh Kh 2d 4d 6d 6c 8c 9c","5s 7s 9s 2h 3h 8h Th 8d Kd 3c 5c Tc Qc","2s Js Qs Ks 5h 3d Td Jd Qd Ad 2c 7c Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',482,1.79875302938898468021e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',483,1.79875302940187501909e+09,'UndoAnswered','{"seat":0,"agreed":true}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',484,1.79875302941465640069e+09,'Undone','{}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',485,1.79875302942172622675e+09,'StoodIn','{"seat":0,"how":"deal"}');
INSERT INTO "events" VALUES('ozCnqpATREVSfAZPBDiOkA',486,1.7987530294351015091e+09,'StoodIn','{"seat":0,"how":null}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',1,1.79875302204075169566e+09,'Opened','{"game":"americana","rules":{},"start":[200,200],"levels":["casual","casual"],"code":"7CJG7D6","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',2,1.79875302204075169566e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',3,1.79875302204442024233e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',4,1.79875302205540347098e+09,'CardsDealt','{"hands":["9h 7s 8h Ac 8s","Qd Qh Qc Td 8c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',5,1.79875302207134342199e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',6,1.79875302208874487874e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',7,1.79875302211982893941e+09,'Moved','{"seat":1,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',8,1.79875302214397740359e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',9,1.79875302216006851194e+09,'Moved','{"seat":1,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',10,1798753022.17932,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',11,1.79875302220024704934e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',12,1.79875302222563338274e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',13,1.79875302225073099133e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',14,1.79875302227711534501e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('sAp8jv3jMB8Sy4gijB9v4g',15,1.79875302229908967015e+09,'CardsDealt','{"hands":["Js Qh Ts 7c Kd","8c As Td 8h 9h"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',1,1.7987530203808498382e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"72Q2P58","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',2,1.7987530203808498382e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',3,1.79875302040975403785e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',4,1.79875302042185640331e+09,'Seated','{"seat":2,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',5,1.79875302042185640331e+09,'Seated','{"seat":3,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',6,1.79875302042185640331e+09,'CardsDealt','{"hands":["3s 6h 8h Th Td Qd Kd 4c 5c 8c 9c Jc Qc","7s Ts 2h 7h Jh Ah 2d 4d 5d 8d Jd Ad Ac","2s 9s Qs Ks As 3h 4h Qh Kh 3d 6d Tc Kc","4s 5s 6s 8s Js 5h 9h 7d 9d 2c 3c 6c 7c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',7,1.79875302044582819943e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',8,1.79875302046441292759e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',9,1.79875302047871589656e+09,'Moved','{"seat":2,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',10,1.79875302053112959862e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',11,1.79875302055295968051e+09,'Moved','{"seat":2,"move":"trump s","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',12,1.7987530205625202656e+09,'Moved','{"seat":2,"move":"name Js","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',13,1.79875302060125422478e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',14,1.79875302063000679008e+09,'Moved','{"seat":3,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',15,1.79875302069392848007e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',16,1.79875302070928740506e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',17,1.79875302071738958362e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',18,1.79875302075405502314e+09,'Moved','{"seat":0,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',19,1.79875302077344632152e+09,'Moved','{"seat":1,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',20,1.79875302078037548067e+09,'Moved','{"seat":2,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',21,1.79875302078737735753e+09,'Moved','{"seat":2,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',22,1.79875302080440068247e+09,'Moved','{"seat":3,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',23,1.79875302082552790644e+09,'Moved','{"seat":0,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',24,1.79875302084197521207e+09,'Moved','{"seat":1,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',25,1.79875302084856343275e+09,'Moved','{"seat":2,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',26,1.79875302085203123093e+09,'Moved','{"seat":3,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',27,1.79875302087891101839e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',28,1.79875302090099763868e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',29,1.79875302090515375142e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',30,1.79875302091314506532e+09,'Moved','{"seat":3,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',31,1.798753020957921505e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',32,1.79875302100337624549e+09,'Moved','{"seat":1,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',33,1.79875302102515482907e+09,'Moved','{"seat":0,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',34,1.79875302104709267614e+09,'Moved','{"seat":1,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',35,1798753021.04815,'Moved','{"seat":2,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',36,1.79875302105417275429e+09,'Moved','{"seat":3,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',37,1.79875302107823085789e+09,'Moved','{"seat":1,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',38,1.79875302107949638363e+09,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',39,1.79875302108553981788e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',40,1.79875302110548782345e+09,'Moved','{"seat":0,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',41,1.79875302112942481039e+09,'Moved','{"seat":1,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',42,1.79875302113032507897e+09,'Moved','{"seat":2,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',43,1.79875302113428068165e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',44,1.79875302117407464977e+09,'Moved','{"seat":0,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',45,1798753021.17506,'Moved','{"seat":2,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',46,1.79875302118965220456e+09,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',47,1.79875302120944595331e+09,'Moved','{"seat":0,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',48,1.79875302122987079621e+09,'Moved','{"seat":1,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',49,1.79875302123129320137e+09,'Moved','{"seat":2,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',50,1.7987530212417371273e+09,'Moved','{"seat":3,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',51,1.79875302126600813872e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',52,1.79875302128344130517e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',53,1.79875302128906393046e+09,'Moved','{"seat":3,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',54,1.79875302129724645621e+09,'Moved','{"seat":0,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',55,1.79875302130146503447e+09,'Moved','{"seat":1,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',56,1.79875302130437064165e+09,'Moved','{"seat":2,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',57,1.7987530213196296692e+09,'Moved','{"seat":1,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',58,1.7987530213205740452e+09,'Moved','{"seat":2,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',59,1.79875302132407426831e+09,'Moved','{"seat":3,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',60,1.79875302159999060636e+09,'Moved','{"seat":0,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',61,1.79875302160614609719e+09,'Moved','{"seat":2,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',62,1.79875302164441871642e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',63,1.7987530217056350708e+09,'Moved','{"seat":0,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',64,1.79875302173398423193e+09,'Moved','{"seat":1,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('zVo0f1bF6lBprXIKUdHoXg',65,1.79875302176241612436e+09,'CardsDealt','{"hands":["3s 5s 6s Qs Ks 4h Jh 5d Qd Ad 2c 4c 7c","4s As 5h 6h 7h 9h 2d 4d 7d 9d Kd 3c 6c","7s 8s 9s Ts 3h 8h 3d Td Jd 8c 9c Qc Kc","2s Js 2h Th Qh Kh Ah 6d 8d 5c Tc Jc Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
CREATE TABLE ladders (
	club_id VARCHAR(32) NOT NULL, 
	season INTEGER NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (club_id, season, game)
);
INSERT INTO "ladders" VALUES('z2SD52xbHQIPlVDsVl8gew',1,'amerikaner',13,'{"form":1,"matches":2,"unreadable":0,"last":[1798753032.422913,"jzmiCi5kCyj-phQZuhFfXA"],"rungs":{"qOdes3LpSeI6":{"matches":1,"wins":0,"deals":1,"net":10,"called":1,"made":1,"rating":[1539.236501838778,96.95397681510252],"rated":1,"recent":[[2,5,false,39.23650183877794]]},"b4YD1VbOHK7i":{"matches":1,"wins":1,"deals":1,"net":10,"called":0,"made":0,"rating":[1578.4730036775559,96.95397681510252],"rated":1,"recent":[[1,5,true,78.47300367755588]]},"VhBEwO705ksI":{"matches":1,"wins":0,"deals":1,"net":2,"called":0,"made":0,"rating":[1500.0,96.95397681510252],"rated":1,"recent":[[3,5,false,0.0]]},"PCau2Q-lXDZu":{"matches":1,"wins":0,"deals":1,"net":1,"called":0,"made":0,"rating":[1441.1452472418332,96.95397681510252],"rated":1,"recent":[[4,5,false,-58.854752758166796]]},"U1BnGzZBkIgy":{"matches":1,"wins":0,"deals":1,"net":1,"called":0,"made":0,"rating":[1441.1452472418332,96.95397681510252],"rated":1,"recent":[[4,5,false,-58.854752758166796]]},"RiBJtYth6hKk":{"matches":1,"wins":0,"deals":0,"net":3,"called":0,"made":0,"rating":[1500.0,100.0],"rated":0,"recent":[[2,2,false,null]]}}}');
CREATE TABLE leavers (
	table_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "leavers" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ','c8434687a5482767b3f74ef63ed7339275021c3cc37d5840bbc10ab415dde7b1');
CREATE TABLE listings (
	table_id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	at FLOAT NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	UNIQUE (code)
);
INSERT INTO "listings" VALUES('c3RyJOwxdxaiqhFvJvZiEw','X8W6CHS',1.79875302030353045466e+09,'{"id": "c3RyJOwxdxaiqhFvJvZiEw", "game": "amerikaner", "status": "over", "deal": 1, "players": ["North", "East", "Fox", "Otter"], "at": 1798753020.3035305, "practice": false}');
INSERT INTO "listings" VALUES('zVo0f1bF6lBprXIKUdHoXg','72Q2P58',1.79875302176241612436e+09,'{"id": "zVo0f1bF6lBprXIKUdHoXg", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["North", "East", "Fox", "Otter"], "at": 1798753021.7624161, "practice": false}');
INSERT INTO "listings" VALUES('H3OpU9As1oWXJb6lQ-1r4A','98XNC58',1.79875302200676941873e+09,'{"id": "H3OpU9As1oWXJb6lQ-1r4A", "game": "americana", "status": "over", "deal": 1, "players": ["North", "East"], "at": 1798753022.0067694, "practice": false}');
INSERT INTO "listings" VALUES('sAp8jv3jMB8Sy4gijB9v4g','7CJG7D6',1.79875302229908967015e+09,'{"id": "sAp8jv3jMB8Sy4gijB9v4g", "game": "americana", "status": "playing", "deal": 2, "players": ["North", "East"], "at": 1798753022.2990897, "practice": false}');
INSERT INTO "listings" VALUES('bGI1kwldj1yQnLPff8wNvg','P5RSKZ7',1.79875302233585166932e+09,'{"id": "bGI1kwldj1yQnLPff8wNvg", "game": "amerikaner", "status": "waiting", "deal": 0, "players": ["North"], "at": 1798753022.3358517, "practice": false}');
INSERT INTO "listings" VALUES('ozCnqpATREVSfAZPBDiOkA','NZRQ4B4',1.7987530294351015091e+09,'{"id": "ozCnqpATREVSfAZPBDiOkA", "game": "amerikaner", "status": "playing", "deal": 10, "players": ["North", "East", "Fox", "Otter"], "at": 1798753029.4351015, "practice": false}');
INSERT INTO "listings" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ','X8Z5KWB',1.79875303027734971053e+09,'{"id": "Y9ZjteizUkklXQ_KJ5E3DQ", "game": "americana", "status": "over", "deal": 3, "players": ["North", "East", "Fox"], "at": 1798753030.2773497, "practice": false}');
INSERT INTO "listings" VALUES('BgB9zKReFUlgIb3hfBQc6Q','3R56KJK',1.79875303027483701701e+09,'{"id": "BgB9zKReFUlgIb3hfBQc6Q", "game": "americana", "status": "waiting", "deal": 0, "players": ["North", "East"], "at": 1798753030.274837, "practice": false}');
INSERT INTO "listings" VALUES('Q0HA4C-4Bl8YN8rcz65I8g','KTS2W9X',1.79875303120074987416e+09,'{"id": "Q0HA4C-4Bl8YN8rcz65I8g", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["North", "Fox", "Otter", "Lynx"], "at": 1798753031.2007499, "practice": false}');
INSERT INTO "listings" VALUES('d8iZEGuiSlpAJenceL5ucg','d8iZEGuiSlpAJenc',1.79875303124912381169e+09,'{"id": "d8iZEGuiSlpAJenceL5ucg", "game": "amerikaner", "status": "playing", "deal": 1, "players": ["North 2", "North", "Otter", "Lynx"], "at": 1798753031.2491238, "practice": true}');
INSERT INTO "listings" VALUES('SUstXaA_jbPBj2YzkRtb6Q','SUstXaA_jbPBj2Yz',1.79875303129619050022e+09,'{"id": "SUstXaA_jbPBj2YzkRtb6Q", "game": "americana", "status": "playing", "deal": 1, "players": ["North", "Fox", "Otter"], "at": 1798753031.2961905, "practice": true}');
INSERT INTO "listings" VALUES('DzwevWLiQAXcP-M1fQDl2g','CSSG5W6',1.79875303218120717995e+09,'{"id": "DzwevWLiQAXcP-M1fQDl2g", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["North", "Fox", "Otter", "Lynx"], "at": 1798753032.1812072, "practice": false}');
INSERT INTO "listings" VALUES('CSnhVqQtzXx9XJkRHczhvA','MX5S9BP',1.79875303250338196758e+09,'{"id": "CSnhVqQtzXx9XJkRHczhvA", "game": "amerikaner", "status": "playing", "deal": 1, "players": ["Dag", "Fox", "Otter", "Lynx"], "at": 1798753032.503382, "practice": false}');
INSERT INTO "listings" VALUES('82RUlcRZqBilOLrYoXxyHg','TCJR74Q',1.79875303313127207762e+09,'{"id": "82RUlcRZqBilOLrYoXxyHg", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["Anna", "Fox", "Otter", "Lynx"], "at": 1798753033.131272, "practice": false}');
INSERT INTO "listings" VALUES('T0UZAXkn9bBoYMc3-VymqQ','T0UZAXkn9bBoYMc3',1.79875303407479786872e+09,'{"id": "T0UZAXkn9bBoYMc3-VymqQ", "game": "americana", "status": "over", "deal": 2, "players": ["North", "Fox", "Otter", "Lynx"], "at": 1798753034.0747979, "practice": false, "daily": "2026-12-31"}');
CREATE TABLE mistakes (
	person VARCHAR(64) NOT NULL, 
	puzzle_id VARCHAR(32) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	theme VARCHAR(32) NOT NULL, 
	data TEXT NOT NULL, 
	streak INTEGER NOT NULL, 
	due FLOAT NOT NULL, 
	answered FLOAT, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (person, puzzle_id)
);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m443c5ce9bfea','amerikaner','defence','[[{},[0,0,0,0],3,["9sJsKs5h8h6d7d9dJd2c6c7c8c","3sQs6hThTdQd4c5c9cTcQcKcAc","2s6s7s8sTs2h4hJhAh2d5dKdAd","4s5sAs3h7h9hQhKh3d4d8d3cJc"],"","",["pass","bid 9","pass","pass","trump c","name Jc","play 4c","play 2s","play Jc"]],[["play 2c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 8c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303652427983277e+09,NULL,1.79875303652427983277e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m8136d8377d06','amerikaner','defence','[[{},[0,0,0,0],3,["9sJsKs5h8h6d7d9dJd2c6c7c8c","3sQs6hThTdQd4c5c9cTcQcKcAc","2s6s7s8sTs2h4hJhAh2d5dKdAd","4s5sAs3h7h9hQhKh3d4d8d3cJc"],"","",["pass","bid 9","pass","pass","trump c","name Jc","play 4c","play 2s","play Jc","play 8c","play 3c","play 6c","play 9c","play 2h","play Ac","play 2d","play 3h","play 2c","play Kc","play 4h","play 3d","play 7c","play 3s","play 6s","play As"]],[["play 9s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ks",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.7987530365549376011e+09,NULL,1.7987530365549376011e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mb02b54c5646d','amerikaner','defence','[[{},[0,0,0,0],3,["9sJsKs5h8h6d7d9dJd2c6c7c8c","3sQs6hThTdQd4c5c9cTcQcKcAc","2s6s7s8sTs2h4hJhAh2d5dKdAd","4s5sAs3h7h9hQhKh3d4d8d3cJc"],"","",["pass","bid 9","pass","pass","trump c","name Jc","play 4c","play 2s","play Jc","play 8c","play 3c","play 6c","play 9c","play 2h","play Ac","play 2d","play 3h","play 2c","play Kc","play 4h","play 3d","play 7c","play 3s","play 6s","play As","play Ks","play Kh"]],[["play 5h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 8h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303656286048893e+09,NULL,1.79875303656286048893e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m248ad8a5ce3a','amerikaner','defence','[[{},[0,0,0,0],3,["9sJsKs5h8h6d7d9dJd2c6c7c8c","3sQs6hThTdQd4c5c9cTcQcKcAc","2s6s7s8sTs2h4hJhAh2d5dKdAd","4s5sAs3h7h9hQhKh3d4d8d3cJc"],"","",["pass","bid 9","pass","pass","trump c","name Jc","play 4c","play 2s","play Jc","play 8c","play 3c","play 6c","play 9c","play 2h","play Ac","play 2d","play 3h","play 2c","play Kc","play 4h","play 3d","play 7c","play 3s","play 6s","play As","play Ks","play Kh","play 8h","play 6h","play Ah","play Ad","play 4d"]],[["play 6d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Jd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303656914520269e+09,NULL,1.79875303656914520269e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md3f221714d75','amerikaner','drawing-trumps','[[{"target":500},[23,14,33,38],2,["2s3s5s6sQsKs9hAh2d6dJd8cQc","Ts2h4h4d7d8d9dKdAd2c7cJcKc","7s8s9sJs6hJhKh3d5dTd3c4cTc","4sAs3h5h7h8hThQhQd5c6c9cAc"],"","",["bid 9","pass","pass","pass","trump h","name Ah","play 3h","play Ah","play 4h","play 6h"]],[["play 9h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Jd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.7987530367240355015e+09,NULL,1.7987530367240355015e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m9dda5e7b4359','amerikaner','making','[[{"target":500},[23,14,33,38],2,["2s3s5s6sQsKs9hAh2d6dJd8cQc","Ts2h4h4d7d8d9dKdAd2c7cJcKc","7s8s9sJs6hJhKh3d5dTd3c4cTc","4sAs3h5h7h8hThQhQd5c6c9cAc"],"","",["bid 9","pass","pass","pass","trump h","name Ah","play 3h","play Ah","play 4h","play 6h","play Jd","play Ad","play 3d","play Qd","play 7d","play Td","play 5h"]],[["play 2d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303675229644773e+09,NULL,1.79875303675229644773e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','me159d3677429','amerikaner','making','[[{"target":500},[23,14,33,38],2,["2s3s5s6sQsKs9hAh2d6dJd8cQc","Ts2h4h4d7d8d9dKdAd2c7cJcKc","7s8s9sJs6hJhKh3d5dTd3c4cTc","4sAs3h5h7h8hThQhQd5c6c9cAc"],"","",["bid 9","pass","pass","pass","trump h","name Ah","play 3h","play Ah","play 4h","play 6h","play Jd","play Ad","play 3d","play Qd","play 7d","play Td","play 5h","play 6d","play 7h","play 9h","play 2h","play Jh","play 7s","play As","play 2s","play Ts","play Ac","play 8c","play Kc","play 3c","play 4s"]],[["play Qs",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 3s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303678219938276e+09,NULL,1.79875303678219938276e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','me8cd740d35d6','amerikaner','making','[[{"target":500},[23,14,33,38],2,["2s3s5s6sQsKs9hAh2d6dJd8cQc","Ts2h4h4d7d8d9dKdAd2c7cJcKc","7s8s9sJs6hJhKh3d5dTd3c4cTc","4sAs3h5h7h8hThQhQd5c6c9cAc"],"","",["bid 9","pass","pass","pass","trump h","name Ah","play 3h","play Ah","play 4h","play 6h","play Jd","play Ad","play 3d","play Qd","play 7d","play Td","play 5h","play 6d","play 7h","play 9h","play 2h","play Jh","play 7s","play As","play 2s","play Ts","play Ac","play 8c","play Kc","play 3c","play 4s","play 3s","play 2c","play 8s","play 9s","play 8h"]],[["play 5s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ks",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303679829692837e+09,NULL,1.79875303679829692837e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m22d59e4cbac0','amerikaner','last-tricks','[[{"target":500},[23,14,33,38],2,["2s3s5s6sQsKs9hAh2d6dJd8cQc","Ts2h4h4d7d8d9dKdAd2c7cJcKc","7s8s9sJs6hJhKh3d5dTd3c4cTc","4sAs3h5h7h8hThQhQd5c6c9cAc"],"","",["bid 9","pass","pass","pass","trump h","name Ah","play 3h","play Ah","play 4h","play 6h","play Jd","play Ad","play 3d","play Qd","play 7d","play Td","play 5h","play 6d","play 7h","play 9h","play 2h","play Jh","play 7s","play As","play 2s","play Ts","play Ac","play 8c","play Kc","play 3c","play 4s","play 3s","play 2c","play 8s","play 9s","play 8h","play Ks","play 9d","play 5c","play Qc","play Jc","play 4c"]],[["play 2d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 5s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303681705594064e+09,NULL,1.79875303681705594064e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mcb03d2d00786','amerikaner','drawing-trumps','[[{"target":500},[14,11,24,37],1,["4s8s9sTsAs8h3dQdKd5c6cTcQc","3s6s7s3h4h7h9hThJhQh9d8cAc","2s5s2hKhAh2d4d6dTdJdAd2cKc","JsQsKs5h6h5d7d8d3c4c7c9cJc"],"","",["bid 9","pass","pass","pass","trump d","name Kd","play 2d","play 5d","play Kd","play 9d"]],[["play Qd",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 4s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303688035225865e+09,NULL,1.79875303688035225865e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m8fd1371277b0','amerikaner','drawing-trumps','[[{"target":500},[14,11,24,37],1,["4s8s9sTsAs8h3dQdKd5c6cTcQc","3s6s7s3h4h7h9hThJhQh9d8cAc","2s5s2hKhAh2d4d6dTdJdAd2cKc","JsQsKs5h6h5d7d8d3c4c7c9cJc"],"","",["bid 9","pass","pass","pass","trump d","name Kd","play 2d","play 5d","play Kd","play 9d","play 4s","play 6s","play 2s","play Js","play Ks","play As","play 7s","play 5s"]],[["play Qd",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 3d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303696020436288e+09,NULL,1.79875303696020436288e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m7cff3f118096','amerikaner','trump-or-throw','[[{"target":500},[14,11,24,37],1,["4s8s9sTsAs8h3dQdKd5c6cTcQc","3s6s7s3h4h7h9hThJhQh9d8cAc","2s5s2hKhAh2d4d6dTdJdAd2cKc","JsQsKs5h6h5d7d8d3c4c7c9cJc"],"","",["bid 9","pass","pass","pass","trump d","name Kd","play 2d","play 5d","play Kd","play 9d","play 4s","play 6s","play 2s","play Js","play Ks","play As","play 7s","play 5s","play 3d","play Qh","play Ad","play 7d","play Jd","play 8d","play Qd","play 7h","play Ts","play 3s","play 4d","play Qs","play Ah","play 5h","play 8h","play 3h","play Kh","play 6h"]],[["play 5c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Tc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303699753069878e+09,NULL,1.79875303699753069878e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m8346e59dc755','amerikaner','trump-or-throw','[[{"target":500},[14,11,24,37],1,["4s8s9sTsAs8h3dQdKd5c6cTcQc","3s6s7s3h4h7h9hThJhQh9d8cAc","2s5s2hKhAh2d4d6dTdJdAd2cKc","JsQsKs5h6h5d7d8d3c4c7c9cJc"],"","",["bid 9","pass","pass","pass","trump d","name Kd","play 2d","play 5d","play Kd","play 9d","play 4s","play 6s","play 2s","play Js","play Ks","play As","play 7s","play 5s","play 3d","play Qh","play Ad","play 7d","play Jd","play 8d","play Qd","play 7h","play Ts","play 3s","play 4d","play Qs","play Ah","play 5h","play 8h","play 3h","play Kh","play 6h","play Tc","play Th","play 2h","play 3c"]],[["play 5c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303701490378378e+09,NULL,1.79875303701490378378e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m7b1d630873aa','amerikaner','defence','[[{"target":500},[12,10,16,29],0,["2s3s5s6sQs4h6h7dQdAd4c7c9c","7sTsJsAs5h8hJhQh4d6d8d6cTc","4s8s2h7hThKhAh9dTdJd2c5cJc","9sKs3h9h2d3d5dKd3c8cQcKcAc"],"","",["pass","pass","bid 8","pass","trump c","name Jc","play 3c"]],[["play 4c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.7987530370744678974e+09,NULL,1.7987530370744678974e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m879aa92153f2','amerikaner','defence','[[{"target":500},[12,10,16,29],0,["2s3s5s6sQs4h6h7dQdAd4c7c9c","7sTsJsAs5h8hJhQh4d6d8d6cTc","4s8s2h7hThKhAh9dTdJd2c5cJc","9sKs3h9h2d3d5dKd3c8cQcKcAc"],"","",["pass","pass","bid 8","pass","trump c","name Jc","play 3c","play 9c","play 6c","play Jc","play 5c","play Qc"]],[["play 4c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 7c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303709369087218e+09,NULL,1.79875303709369087218e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m78974398e025','amerikaner','defence','[[{"target":500},[12,10,16,29],0,["2s3s5s6sQs4h6h7dQdAd4c7c9c","7sTsJsAs5h8hJhQh4d6d8d6cTc","4s8s2h7hThKhAh9dTdJd2c5cJc","9sKs3h9h2d3d5dKd3c8cQcKcAc"],"","",["pass","pass","bid 8","pass","trump c","name Jc","play 3c","play 9c","play 6c","play Jc","play 5c","play Qc","play 7c","play Tc","play Ac","play 4c","play 8d","play 2c","play 3h","play 4h","play Qh","play Kh","play Ah","play 9h","play 6h","play 8h","play Th","play 8c","play 3s","play 5h","play 2d"]],[["play Ad",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 7d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303711656570442e+09,NULL,1.79875303711656570442e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m691aaa861c04','amerikaner','trump-or-throw','[[{"target":500},[12,10,16,29],0,["2s3s5s6sQs4h6h7dQdAd4c7c9c","7sTsJsAs5h8hJhQh4d6d8d6cTc","4s8s2h7hThKhAh9dTdJd2c5cJc","9sKs3h9h2d3d5dKd3c8cQcKcAc"],"","",["pass","pass","bid 8","pass","trump c","name Jc","play 3c","play 9c","play 6c","play Jc","play 5c","play Qc","play 7c","play Tc","play Ac","play 4c","play 8d","play 2c","play 3h","play 4h","play Qh","play Kh","play Ah","play 9h","play 6h","play 8h","play Th","play 8c","play 3s","play 5h","play 2d","play 7d","play 6d","play 9d","play 7h","play Kc"]],[["play 2s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303714401412009e+09,NULL,1.79875303714401412009e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m6c8773ec5339','amerikaner','defence','[[{"target":500},[12,10,16,29],0,["2s3s5s6sQs4h6h7dQdAd4c7c9c","7sTsJsAs5h8hJhQh4d6d8d6cTc","4s8s2h7hThKhAh9dTdJd2c5cJc","9sKs3h9h2d3d5dKd3c8cQcKcAc"],"","",["pass","pass","bid 8","pass","trump c","name Jc","play 3c","play 9c","play 6c","play Jc","play 5c","play Qc","play 7c","play Tc","play Ac","play 4c","play 8d","play 2c","play 3h","play 4h","play Qh","play Kh","play Ah","play 9h","play 6h","play 8h","play Th","play 8c","play 3s","play 5h","play 2d","play 7d","play 6d","play 9d","play 7h","play Kc","play 6s","play Jh","play 3d"]],[["play Ad",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303716186571122e+09,NULL,1.79875303716186571122e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m475f6e488649','amerikaner','last-tricks','[[{"target":500},[12,10,16,29],0,["2s3s5s6sQs4h6h7dQdAd4c7c9c","7sTsJsAs5h8hJhQh4d6d8d6cTc","4s8s2h7hThKhAh9dTdJd2c5cJc","9sKs3h9h2d3d5dKd3c8cQcKcAc"],"","",["pass","pass","bid 8","pass","trump c","name Jc","play 3c","play 9c","play 6c","play Jc","play 5c","play Qc","play 7c","play Tc","play Ac","play 4c","play 8d","play 2c","play 3h","play 4h","play Qh","play Kh","play Ah","play 9h","play 6h","play 8h","play Th","play 8c","play 3s","play 5h","play 2d","play 7d","play 6d","play 9d","play 7h","play Kc","play 6s","play Jh","play 3d","play Qd","play 4d","play Td","play Ad","play 7s","play Jd","play 5d"]],[["play 2s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qs",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303720039629931e+09,NULL,1.79875303720039629931e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m252ec630e1ad','amerikaner','trump-or-throw','[[{"target":500},[12,9,7,20],3,["4s8s5h6hThJhQh5d8dTd5cJcQc","2s2h7h8hKh3d6d9d6c8c9cTcKc","3s5s7s9sAs3h4h9h4dJdAd2cAc","6sTsJsQsKsAh2d7dQdKd3c4c7c"],"","",["pass","pass","bid 8","bid 9","pass","trump s","name As","play 6s","play 4s","play 2s","play As","play 9s","play Ts","play 8s","play 8h","play Ks"]],[["play 5h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 5d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303727298283583e+09,NULL,1.79875303727298283583e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m35bdd12970d6','amerikaner','last-tricks','[[{"target":500},[12,9,7,20],3,["4s8s5h6hThJhQh5d8dTd5cJcQc","2s2h7h8hKh3d6d9d6c8c9cTcKc","3s5s7s9sAs3h4h9h4dJdAd2cAc","6sTsJsQsKsAh2d7dQdKd3c4c7c"],"","",["pass","pass","bid 8","bid 9","pass","trump s","name As","play 6s","play 4s","play 2s","play As","play 9s","play Ts","play 8s","play 8h","play Ks","play 5d","play 6c","play 3s","play Ah","play 5h","play 2h","play 3h","play Kd","play 8d","play 9d","play 4d","play 3c","play 5c","play 8c","play Ac","play Ad","play 2d","play Td","play 3d","play 2c","play 4c","play Jc","play Kc","play Kh","play 4h","play Js","play 6h","play Qd"]],[["play Th",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303733967375758e+09,NULL,1.79875303733967375758e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m9592d8400bf9','amerikaner','bidding','[[{"target":500},[10,2,0,19],2,["3s4s9sQs6h8dAd2c3c9cTcKcAc","2s8sTsAs2h7hKhAh2d7dQd4c7c","7sJsKs3h8h9hThJh9dJdKd5c8c","5s6s4h5hQh3d4d5d6dTd6cJcQc"],"","",["pass"]],[["bid 9",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["pass",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303735596156116e+09,NULL,1.79875303735596156116e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m189364e1e458','amerikaner','defence','[[{"target":500},[10,2,0,19],2,["3s4s9sQs6h8dAd2c3c9cTcKcAc","2s8sTsAs2h7hKhAh2d7dQd4c7c","7sJsKs3h8h9hThJh9dJdKd5c8c","5s6s4h5hQh3d4d5d6dTd6cJcQc"],"","",["pass","pass","pass","bid 7","trump h","name Ah","play 3h","play 4h","play 6h","play Ah","play Ts","play 7s","play 5s"]],[["play Qs",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 3s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303737673568728e+09,NULL,1.79875303737673568728e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m0a55b3420c78','amerikaner','defence','[[{"target":500},[10,2,0,19],2,["3s4s9sQs6h8dAd2c3c9cTcKcAc","2s8sTsAs2h7hKhAh2d7dQd4c7c","7sJsKs3h8h9hThJh9dJdKd5c8c","5s6s4h5hQh3d4d5d6dTd6cJcQc"],"","",["pass","pass","pass","bid 7","trump h","name Ah","play 3h","play 4h","play 6h","play Ah","play Ts","play 7s","play 5s","play 3s","play 8s","play Ks","play 6s"]],[["play 4s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qs",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303739615678786e+09,NULL,1.79875303739615678786e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m036f96181d62','amerikaner','trump-or-throw','[[{"target":500},[10,2,0,19],2,["3s4s9sQs6h8dAd2c3c9cTcKcAc","2s8sTsAs2h7hKhAh2d7dQd4c7c","7sJsKs3h8h9hThJh9dJdKd5c8c","5s6s4h5hQh3d4d5d6dTd6cJcQc"],"","",["pass","pass","pass","bid 7","trump h","name Ah","play 3h","play 4h","play 6h","play Ah","play Ts","play 7s","play 5s","play 3s","play 8s","play Ks","play 6s","play Qs","play 8h","play Qh"]],[["play 2c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Kc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303742246651647e+09,NULL,1.79875303742246651647e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m0f5f8aed37fc','amerikaner','defence','[[{"target":500},[10,2,0,19],2,["3s4s9sQs6h8dAd2c3c9cTcKcAc","2s8sTsAs2h7hKhAh2d7dQd4c7c","7sJsKs3h8h9hThJh9dJdKd5c8c","5s6s4h5hQh3d4d5d6dTd6cJcQc"],"","",["pass","pass","pass","bid 7","trump h","name Ah","play 3h","play 4h","play 6h","play Ah","play Ts","play 7s","play 5s","play 3s","play 8s","play Ks","play 6s","play Qs","play 8h","play Qh","play Kc","play Kh","play Qd","play 9d","play 3d","play Ad"]],[["play Ac",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 2c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303743398571015e+09,NULL,1.79875303743398571015e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mca7f706d037e','amerikaner','defence','[[{"target":500},[10,2,0,19],2,["3s4s9sQs6h8dAd2c3c9cTcKcAc","2s8sTsAs2h7hKhAh2d7dQd4c7c","7sJsKs3h8h9hThJh9dJdKd5c8c","5s6s4h5hQh3d4d5d6dTd6cJcQc"],"","",["pass","pass","pass","bid 7","trump h","name Ah","play 3h","play 4h","play 6h","play Ah","play Ts","play 7s","play 5s","play 3s","play 8s","play Ks","play 6s","play Qs","play 8h","play Qh","play Kc","play Kh","play Qd","play 9d","play 3d","play Ad","play 2c","play 4c","play 5c","play 6c","play Qc"]],[["play 3c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ac",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303744222116465e+09,NULL,1.79875303744222116465e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m7b078173ba4f','amerikaner','trump-or-throw','[[{"target":500},[10,2,0,19],2,["3s4s9sQs6h8dAd2c3c9cTcKcAc","2s8sTsAs2h7hKhAh2d7dQd4c7c","7sJsKs3h8h9hThJh9dJdKd5c8c","5s6s4h5hQh3d4d5d6dTd6cJcQc"],"","",["pass","pass","pass","bid 7","trump h","name Ah","play 3h","play 4h","play 6h","play Ah","play Ts","play 7s","play 5s","play 3s","play 8s","play Ks","play 6s","play Qs","play 8h","play Qh","play Kc","play Kh","play Qd","play 9d","play 3d","play Ad","play 2c","play 4c","play 5c","play 6c","play Qc","play Ac","play 7c","play 8c","play 3c","play 7h","play Js","play Jc","play 2h","play 9h","play 5h"]],[["play 8d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 4s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.7987530374648582935e+09,NULL,1.7987530374648582935e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m55cf7d5195a1','amerikaner','last-tricks','[[{"target":500},[10,2,0,19],2,["3s4s9sQs6h8dAd2c3c9cTcKcAc","2s8sTsAs2h7hKhAh2d7dQd4c7c","7sJsKs3h8h9hThJh9dJdKd5c8c","5s6s4h5hQh3d4d5d6dTd6cJcQc"],"","",["pass","pass","pass","bid 7","trump h","name Ah","play 3h","play 4h","play 6h","play Ah","play Ts","play 7s","play 5s","play 3s","play 8s","play Ks","play 6s","play Qs","play 8h","play Qh","play Kc","play Kh","play Qd","play 9d","play 3d","play Ad","play 2c","play 4c","play 5c","play 6c","play Qc","play Ac","play 7c","play 8c","play 3c","play 7h","play Js","play Jc","play 2h","play 9h","play 5h","play 4s","play Kd","play 4d","play 8d","play 2d","play Jd","play 5d"]],[["play 9s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303747047805783e+09,NULL,1.79875303747047805783e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m0c8db046e63a','amerikaner','bidding','[[{"target":500},[2,1,-8,15],1,["4s5h7hKhAh2d4d7d9dQd2cTcKc","3s8sTsAs4h6hJh3c5c6c8cJcQc","2s5s7sJs2hTh3dTdJdKdAd4c9c","6s9sQsKs3h8h9hQh5d6d8d7cAc"],"","",["bid 8","pass"]],[["bid 9",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["pass",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303748525381094e+09,NULL,1.79875303748525381094e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m2ad8ba9637e9','amerikaner','drawing-trumps','[[{"target":500},[2,1,-8,15],1,["4s5h7hKhAh2d4d7d9dQd2cTcKc","3s8sTsAs4h6hJh3c5c6c8cJcQc","2s5s7sJs2hTh3dTdJdKdAd4c9c","6s9sQsKs3h8h9hQh5d6d8d7cAc"],"","",["bid 8","pass","pass","pass","trump d","name Qd","play 3d","play 5d","play Qd","play 8s"]],[["play 9d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ah",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303750059318541e+09,NULL,1.79875303750059318541e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md95b32b3fe6f','amerikaner','drawing-trumps','[[{"target":500},[2,1,-8,15],1,["4s5h7hKhAh2d4d7d9dQd2cTcKc","3s8sTsAs4h6hJh3c5c6c8cJcQc","2s5s7sJs2hTh3dTdJdKdAd4c9c","6s9sQsKs3h8h9hQh5d6d8d7cAc"],"","",["bid 8","pass","pass","pass","trump d","name Qd","play 3d","play 5d","play Qd","play 8s","play Ah","play Jh","play 2h","play 3h"]],[["play 9d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 2d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303751267910006e+09,NULL,1.79875303751267910006e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m7e2d4431ed4e','amerikaner','making','[[{"target":500},[2,1,-8,15],1,["4s5h7hKhAh2d4d7d9dQd2cTcKc","3s8sTsAs4h6hJh3c5c6c8cJcQc","2s5s7sJs2hTh3dTdJdKdAd4c9c","6s9sQsKs3h8h9hQh5d6d8d7cAc"],"","",["bid 8","pass","pass","pass","trump d","name Qd","play 3d","play 5d","play Qd","play 8s","play Ah","play Jh","play 2h","play 3h","play 2d","play Ts","play Td","play 6d","play Ad","play 8d"]],[["play 4d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303752152132987e+09,NULL,1.79875303752152132987e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mc3227667f83b','amerikaner','making','[[{"target":500},[2,1,-8,15],1,["4s5h7hKhAh2d4d7d9dQd2cTcKc","3s8sTsAs4h6hJh3c5c6c8cJcQc","2s5s7sJs2hTh3dTdJdKdAd4c9c","6s9sQsKs3h8h9hQh5d6d8d7cAc"],"","",["bid 8","pass","pass","pass","trump d","name Qd","play 3d","play 5d","play Qd","play 8s","play Ah","play Jh","play 2h","play 3h","play 2d","play Ts","play Td","play 6d","play Ad","play 8d","play 9d","play 5c","play Kd","play 6s","play 4d","play Qc","play Th","play Qh","play Kh","play 6h"]],[["play 4s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 7d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303753855562212e+09,NULL,1.79875303753855562212e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m6e16e2e9ab55','amerikaner','last-tricks','[[{"target":500},[2,1,-8,15],1,["4s5h7hKhAh2d4d7d9dQd2cTcKc","3s8sTsAs4h6hJh3c5c6c8cJcQc","2s5s7sJs2hTh3dTdJdKdAd4c9c","6s9sQsKs3h8h9hQh5d6d8d7cAc"],"","",["bid 8","pass","pass","pass","trump d","name Qd","play 3d","play 5d","play Qd","play 8s","play Ah","play Jh","play 2h","play 3h","play 2d","play Ts","play Td","play 6d","play Ad","play 8d","play 9d","play 5c","play Kd","play 6s","play 4d","play Qc","play Th","play Qh","play Kh","play 6h","play 7d","play 3s","play Jd","play 7c","play 2s","play Qs","play 4s","play As","play Jc","play 4c","play Ac","play 2c","play Ks"]],[["play 5h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Tc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303755052447316e+09,NULL,1.79875303755052447316e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m97c05d2b2f41','amerikaner','defence','[[{"target":500},[0,-8,-8,6],0,["2s6s9sQsKh2d8d9dJdQd4cTcJc","3s8sKsAs5h7hAh3d4d5d9cQcAc","5sTsJs2h8hTh6d7dTd3c5c6c7c","4s7s3h4h6h9hJhQhKdAd2c8cKc"],"","",["pass","pass","bid 9","pass","trump h","name Ah","play 3h","play Kh","play Ah","play 2h","play 5d","play 6d","play Kd"]],[["play 2d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Jd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303756837964059e+09,NULL,1.79875303756837964059e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m07d5fcd23226','amerikaner','trump-or-throw','[[{"target":500},[0,-8,-8,6],0,["2s6s9sQsKh2d8d9dJdQd4cTcJc","3s8sKsAs5h7hAh3d4d5d9cQcAc","5sTsJs2h8hTh6d7dTd3c5c6c7c","4s7s3h4h6h9hJhQhKdAd2c8cKc"],"","",["pass","pass","bid 9","pass","trump h","name Ah","play 3h","play Kh","play Ah","play 2h","play 5d","play 6d","play Kd","play Jd","play Qh"]],[["play 2s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303758367466929e+09,NULL,1.79875303758367466929e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mb721f87aa8e0','amerikaner','defence','[[{"target":500},[0,-8,-8,6],0,["2s6s9sQsKh2d8d9dJdQd4cTcJc","3s8sKsAs5h7hAh3d4d5d9cQcAc","5sTsJs2h8hTh6d7dTd3c5c6c7c","4s7s3h4h6h9hJhQhKdAd2c8cKc"],"","",["pass","pass","bid 9","pass","trump h","name Ah","play 3h","play Kh","play Ah","play 2h","play 5d","play 6d","play Kd","play Jd","play Qh","play Qd","play 7h","play 8h","play Jh","play 2s","play 5h","play Th","play Ad","play 2d","play 4d","play 7d","play 4s"]],[["play 6s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qs",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303767835736275e+09,NULL,1.79875303767835736275e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m88da0235e854','amerikaner','defence','[[{"target":500},[0,-8,-8,6],0,["2s6s9sQsKh2d8d9dJdQd4cTcJc","3s8sKsAs5h7hAh3d4d5d9cQcAc","5sTsJs2h8hTh6d7dTd3c5c6c7c","4s7s3h4h6h9hJhQhKdAd2c8cKc"],"","",["pass","pass","bid 9","pass","trump h","name Ah","play 3h","play Kh","play Ah","play 2h","play 5d","play 6d","play Kd","play Jd","play Qh","play Qd","play 7h","play 8h","play Jh","play 2s","play 5h","play Th","play Ad","play 2d","play 4d","play 7d","play 4s","play Qs","play 3s","play 5s"]],[["play 9d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 4c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.7987530377147364617e+09,NULL,1.7987530377147364617e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','maa644569e7e6','amerikaner','last-tricks','[[{"target":500},[0,-8,-8,6],0,["2s6s9sQsKh2d8d9dJdQd4cTcJc","3s8sKsAs5h7hAh3d4d5d9cQcAc","5sTsJs2h8hTh6d7dTd3c5c6c7c","4s7s3h4h6h9hJhQhKdAd2c8cKc"],"","",["pass","pass","bid 9","pass","trump h","name Ah","play 3h","play Kh","play Ah","play 2h","play 5d","play 6d","play Kd","play Jd","play Qh","play Qd","play 7h","play 8h","play Jh","play 2s","play 5h","play Th","play Ad","play 2d","play 4d","play 7d","play 4s","play Qs","play 3s","play 5s","play 4c","play Qc","play 3c","play 2c","play As","play Ts","play 7s","play 6s","play 3d","play Td","play 4h","play 8d","play 8c","play Tc","play 9c","play 5c"]],[["play Jc",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303775415587431e+09,NULL,1.79875303775415587431e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m8dd067055a7d','amerikaner','bidding','[[{"target":500},[0,0,0,0],3,["4s5s6s7s8sQsKs5h7dKd8c9cJc","3sTsAsQhAh4d6d9dTd3c5c7cKc","2sJs2h4h7hThKh3d5d8d4cQcAc","9s3h6h8h9hJh2dJdQdAd2c6cTc"],"","",[]],[["bid 9",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["pass",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1798753037.7651,NULL,1798753037.7651);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m998aa2d41e24','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["4s5s6s7s8sQsKs5h7dKd8c9cJc","3sTsAsQhAh4d6d9dTd3c5c7cKc","2sJs2h4h7hThKh3d5d8d4cQcAc","9s3h6h8h9hJh2dJdQdAd2c6cTc"],"","",["pass","pass","bid 8","pass","trump h","name Ah","play 2h","play 3h","play 5h","play Ah","play 3s","play 2s","play 9s"]],[["play Qs",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303777968049046e+09,NULL,1.79875303777968049046e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ma12c9279dcd7','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["4s5s6s7s8sQsKs5h7dKd8c9cJc","3sTsAsQhAh4d6d9dTd3c5c7cKc","2sJs2h4h7hThKh3d5d8d4cQcAc","9s3h6h8h9hJh2dJdQdAd2c6cTc"],"","",["pass","pass","bid 8","pass","trump h","name Ah","play 2h","play 3h","play 5h","play Ah","play 3s","play 2s","play 9s","play 6s","play Ad"]],[["play 7d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Kd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303779572606084e+09,NULL,1.79875303779572606084e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m6779f52954e0','amerikaner','trump-or-throw','[[{"target":500},[0,0,0,0],3,["4s5s6s7s8sQsKs5h7dKd8c9cJc","3sTsAsQhAh4d6d9dTd3c5c7cKc","2sJs2h4h7hThKh3d5d8d4cQcAc","9s3h6h8h9hJh2dJdQdAd2c6cTc"],"","",["pass","pass","bid 8","pass","trump h","name Ah","play 2h","play 3h","play 5h","play Ah","play 3s","play 2s","play 9s","play 6s","play Ad","play Kd","play Td","play 3d","play Qd","play 7d","play 6d","play 5d","play Jd"]],[["play 4s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ks",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303783698034282e+09,NULL,1.79875303783698034282e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mfcb3eb71229a','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["4s5s6s7s8sQsKs5h7dKd8c9cJc","3sTsAsQhAh4d6d9dTd3c5c7cKc","2sJs2h4h7hThKh3d5d8d4cQcAc","9s3h6h8h9hJh2dJdQdAd2c6cTc"],"","",["pass","pass","bid 8","pass","trump h","name Ah","play 2h","play 3h","play 5h","play Ah","play 3s","play 2s","play 9s","play 6s","play Ad","play Kd","play Td","play 3d","play Qd","play 7d","play 6d","play 5d","play Jd","play Ks","play 4d","play 8d","play 2c"]],[["play 8c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Jc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303785127520564e+09,NULL,1.79875303785127520564e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','med3973f77586','amerikaner','last-tricks','[[{"target":500},[0,0,0,0],3,["4s5s6s7s8sQsKs5h7dKd8c9cJc","3sTsAsQhAh4d6d9dTd3c5c7cKc","2sJs2h4h7hThKh3d5d8d4cQcAc","9s3h6h8h9hJh2dJdQdAd2c6cTc"],"","",["pass","pass","bid 8","pass","trump h","name Ah","play 2h","play 3h","play 5h","play Ah","play 3s","play 2s","play 9s","play 6s","play Ad","play Kd","play Td","play 3d","play Qd","play 7d","play 6d","play 5d","play Jd","play Ks","play 4d","play 8d","play 2c","play Jc","play 5c","play Qc","play Kh","play 6h","play 7s","play Qh","play 4h","play Jh","play 4s","play 7c","play 6c","play 9c","play 3c","play Ac","play Th","play 8h"]],[["play 5s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qs",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303789934921265e+09,NULL,1.79875303789934921265e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m5d6409b7b32d','amerikaner','bidding','[[{},[0,0,0,0],3,["3s6h8hThTdQdKd4c5c8c9cJcQc","7sTs2h7hJhAh2d4d5d8dJdAdAc","2s9sQsKsAs3h4hQhKh3d6dTcKc","4s5s6s8sJs5h9h7d9d2c3c6c7c"],"","",[]],[["bid 8",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["pass",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303794349813459e+09,NULL,1.79875303794349813459e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m2958ef1bced6','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["3s6h8hThTdQdKd4c5c8c9cJcQc","7sTs2h7hJhAh2d4d5d8dJdAdAc","2s9sQsKsAs3h4hQhKh3d6dTcKc","4s5s6s8sJs5h9h7d9d2c3c6c7c"],"","",["pass","pass","bid 9","pass","trump s","name Js","play 2s","play Js","play 3s","play Ts","play 8s"]],[["play 4c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303796509218223e+09,NULL,1.79875303796509218223e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m9eb65a05a0e8','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["3s6h8hThTdQdKd4c5c8c9cJcQc","7sTs2h7hJhAh2d4d5d8dJdAdAc","2s9sQsKsAs3h4hQhKh3d6dTcKc","4s5s6s8sJs5h9h7d9d2c3c6c7c"],"","",["pass","pass","bid 9","pass","trump s","name Js","play 2s","play Js","play 3s","play Ts","play 8s","play 6h","play 7s","play 9s","play As","play 4s"]],[["play 4c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.7987530379838578701e+09,NULL,1.7987530379838578701e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md0ff83ff450f','amerikaner','defence','[[{},[0,0,0,0],3,["3s6h8hThTdQdKd4c5c8c9cJcQc","7sTs2h7hJhAh2d4d5d8dJdAdAc","2s9sQsKsAs3h4hQhKh3d6dTcKc","4s5s6s8sJs5h9h7d9d2c3c6c7c"],"","",["pass","pass","bid 9","pass","trump s","name Js","play 2s","play Js","play 3s","play Ts","play 8s","play 6h","play 7s","play 9s","play As","play 4s","play 9c","play 8d","play Kh","play 5h"]],[["play 8h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Th",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303800708699229e+09,NULL,1.79875303800708699229e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mba6117122973','amerikaner','defence','[[{},[0,0,0,0],3,["3s6h8hThTdQdKd4c5c8c9cJcQc","7sTs2h7hJhAh2d4d5d8dJdAdAc","2s9sQsKsAs3h4hQhKh3d6dTcKc","4s5s6s8sJs5h9h7d9d2c3c6c7c"],"","",["pass","pass","bid 9","pass","trump s","name Js","play 2s","play Js","play 3s","play Ts","play 8s","play 6h","play 7s","play 9s","play As","play 4s","play 9c","play 8d","play Kh","play 5h","play Th","play Jh","play 3d","play 7d"]],[["play Td",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303802035713196e+09,NULL,1.79875303802035713196e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mad5e5edf7fac','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["3s6h8hThTdQdKd4c5c8c9cJcQc","7sTs2h7hJhAh2d4d5d8dJdAdAc","2s9sQsKsAs3h4hQhKh3d6dTcKc","4s5s6s8sJs5h9h7d9d2c3c6c7c"],"","",["pass","pass","bid 9","pass","trump s","name Js","play 2s","play Js","play 3s","play Ts","play 8s","play 6h","play 7s","play 9s","play As","play 4s","play 9c","play 8d","play Kh","play 5h","play Th","play Jh","play 3d","play 7d","play Qd","play 5d","play 4c","play Ac","play Tc","play 2c","play Ah","play 3h","play 9h","play 8h","play 2h","play Qh","play 3c"]],[["play 5c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Jc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303805197596547e+09,NULL,1.79875303805197596547e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m5217b0fb72f9','amerikaner','defence','[[{},[0,0,0,0],3,["3s6h8hThTdQdKd4c5c8c9cJcQc","7sTs2h7hJhAh2d4d5d8dJdAdAc","2s9sQsKsAs3h4hQhKh3d6dTcKc","4s5s6s8sJs5h9h7d9d2c3c6c7c"],"","",["pass","pass","bid 9","pass","trump s","name Js","play 2s","play Js","play 3s","play Ts","play 8s","play 6h","play 7s","play 9s","play As","play 4s","play 9c","play 8d","play Kh","play 5h","play Th","play Jh","play 3d","play 7d","play Qd","play 5d","play 4c","play Ac","play Tc","play 2c","play Ah","play 3h","play 9h","play 8h","play 2h","play Qh","play 3c","play Jc","play Kc","play 6c"]],[["play 5c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 8c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303807807636257e+09,NULL,1.79875303807807636257e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md5b5854967b2','amerikaner','last-tricks','[[{},[0,0,0,0],3,["3s6h8hThTdQdKd4c5c8c9cJcQc","7sTs2h7hJhAh2d4d5d8dJdAdAc","2s9sQsKsAs3h4hQhKh3d6dTcKc","4s5s6s8sJs5h9h7d9d2c3c6c7c"],"","",["pass","pass","bid 9","pass","trump s","name Js","play 2s","play Js","play 3s","play Ts","play 8s","play 6h","play 7s","play 9s","play As","play 4s","play 9c","play 8d","play Kh","play 5h","play Th","play Jh","play 3d","play 7d","play Qd","play 5d","play 4c","play Ac","play Tc","play 2c","play Ah","play 3h","play 9h","play 8h","play 2h","play Qh","play 3c","play Jc","play Kc","play 6c","play 8c","play Ad","play 4h","play 5s"]],[["play 5c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Kd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303808814597126e+09,NULL,1.79875303808814597126e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mdb21f3aea119','amerikaner','last-tricks','[[{},[0,0,0,0],3,["3s6h8hThTdQdKd4c5c8c9cJcQc","7sTs2h7hJhAh2d4d5d8dJdAdAc","2s9sQsKsAs3h4hQhKh3d6dTcKc","4s5s6s8sJs5h9h7d9d2c3c6c7c"],"","",["pass","pass","bid 9","pass","trump s","name Js","play 2s","play Js","play 3s","play Ts","play 8s","play 6h","play 7s","play 9s","play As","play 4s","play 9c","play 8d","play Kh","play 5h","play Th","play Jh","play 3d","play 7d","play Qd","play 5d","play 4c","play Ac","play Tc","play 2c","play Ah","play 3h","play 9h","play 8h","play 2h","play Qh","play 3c","play Jc","play Kc","play 6c","play 8c","play Ad","play 4h","play 5s","play Kd","play 7h","play 9d","play Td","play Jd","play 6d","play 2d","play Qs","play 7c"]],[["play 5c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303809958672521e+09,NULL,1.79875303809958672521e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m3bf4b82b5368','amerikaner','bidding','[[{"target":5},[0,0,0,0],3,["4s8sKs5h9hQhKh4d5d7dTdQdTc","3s5sAs3h6hThAh2d3dJd3c6c8c","2s7sJsQs2h8h6d8dAd4c9cQcKc","6s9sTs4h7hJh9dKd2c5c7cJcAc"],"","",[]],[["bid 8",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["pass",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303812357354165e+09,NULL,1.79875303812357354165e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m7212a3adf9d3','amerikaner','trump-or-throw','[[{"target":5},[0,0,0,0],3,["4s8sKs5h9hQhKh4d5d7dTdQdTc","3s5sAs3h6hThAh2d3dJd3c6c8c","2s7sJsQs2h8h6d8dAd4c9cQcKc","6s9sTs4h7hJh9dKd2c5c7cJcAc"],"","",["pass","pass","bid 8","pass","trump c","name Ac","play 4c","play Ac","play Tc","play 6c","play Jc","play 4s","play 8c","play 9c","play 7c"]],[["play 4d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 7d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303814662790302e+09,NULL,1.79875303814662790302e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m9bd3df3a4752','amerikaner','defence','[[{"target":5},[0,0,0,0],3,["4s8sKs5h9hQhKh4d5d7dTdQdTc","3s5sAs3h6hThAh2d3dJd3c6c8c","2s7sJsQs2h8h6d8dAd4c9cQcKc","6s9sTs4h7hJh9dKd2c5c7cJcAc"],"","",["pass","pass","bid 8","pass","trump c","name Ac","play 4c","play Ac","play Tc","play 6c","play Jc","play 4s","play 8c","play 9c","play 7c","play 7d","play 3c","play Qc","play Kc","play 2c","play 4d","play 6h","play Ad","play 9d"]],[["play 5d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Td",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.7987530381626148224e+09,NULL,1.7987530381626148224e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m36a32f880f9c','amerikaner','defence','[[{"target":5},[0,0,0,0],3,["4s8sKs5h9hQhKh4d5d7dTdQdTc","3s5sAs3h6hThAh2d3dJd3c6c8c","2s7sJsQs2h8h6d8dAd4c9cQcKc","6s9sTs4h7hJh9dKd2c5c7cJcAc"],"","",["pass","pass","bid 8","pass","trump c","name Ac","play 4c","play Ac","play Tc","play 6c","play Jc","play 4s","play 8c","play 9c","play 7c","play 7d","play 3c","play Qc","play Kc","play 2c","play 4d","play 6h","play Ad","play 9d","play Td","play 3d","play 2s","play 6s","play 8s","play As","play 5s","play Js","play 9s","play Ks"]],[["play Kh",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303817844581603e+09,NULL,1.79875303817844581603e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md2b8c1f4962a','amerikaner','defence','[[{"target":5},[0,0,0,0],3,["4s8sKs5h9hQhKh4d5d7dTdQdTc","3s5sAs3h6hThAh2d3dJd3c6c8c","2s7sJsQs2h8h6d8dAd4c9cQcKc","6s9sTs4h7hJh9dKd2c5c7cJcAc"],"","",["pass","pass","bid 8","pass","trump c","name Ac","play 4c","play Ac","play Tc","play 6c","play Jc","play 4s","play 8c","play 9c","play 7c","play 7d","play 3c","play Qc","play Kc","play 2c","play 4d","play 6h","play Ad","play 9d","play Td","play 3d","play 2s","play 6s","play 8s","play As","play 5s","play Js","play 9s","play Ks","play 9h","play 3h","play 2h","play Jh","play Kd"]],[["play 5d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875303819593930247e+09,NULL,1.79875303819593930247e+09);
CREATE TABLE pad_followers (
	pad_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (pad_id, person)
);
INSERT INTO "pad_followers" VALUES('rvthDKtipNDixztEXCLEuQ','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b','{"seat": 3, "copy": null}');
INSERT INTO "pad_followers" VALUES('BzG-Qg66kc3KXK4KhiBW-A','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','{"seat": null, "copy": null}');
CREATE TABLE pad_keepers (
	pad_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (pad_id, person)
);
INSERT INTO "pad_keepers" VALUES('rvthDKtipNDixztEXCLEuQ','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "pad_keepers" VALUES('n_X2C0I_Fmk4HvtNYLjSBw','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "pad_keepers" VALUES('BzG-Qg66kc3KXK4KhiBW-A','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
CREATE TABLE pads (
	pad_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	keeper VARCHAR(64) NOT NULL, 
	opened FLOAT NOT NULL, 
	at FLOAT NOT NULL, 
	data TEXT NOT NULL, club_id VARCHAR(32), 
	PRIMARY KEY (pad_id)
);
INSERT INTO "pads" VALUES('rvthDKtipNDixztEXCLEuQ',4,'e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79875303238939547537e+09,1.79875303238939929012e+09,'{"names":["Anna","Bj\u00f8rn","Chiara","Dag","Elin"],"rules":{"target":9},"first_dealer":0,"entries":[{"kind":"contract","caller":0,"partner":1,"bid":9,"tricks":[null,null,1,0,0]}],"next":null,"offer":null,"receipts":["7687c1a8f6a2347e","9146430e843bd116","769a7a75b6fd8afc"],"begun":true,"start":[0,2,0,0,0],"changes":[{"kind":"seating","after":0,"joins":4,"leaves":null,"follows":3,"new":true,"dealer":null},{"kind":"adjustment","after":0,"points":[1,1,1,1,1],"note":"Sent"}]}','z2SD52xbHQIPlVDsVl8gew');
INSERT INTO "pads" VALUES('n_X2C0I_Fmk4HvtNYLjSBw',7,'e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79875303317222929007e+09,1.798753033220703125e+09,'{"names":["North","East","South","West","S\u00f8r\u00f8st"],"rules":{"all_pass":"pass-round"},"first_dealer":0,"entries":[{"kind":"contract","caller":0,"partner":2,"bid":8,"tricks":[null,2,null,1,1]},{"kind":"thrown-in","caller":null,"partner":null,"bid":null,"tricks":[]},{"kind":"pass-round","caller":null,"partner":null,"bid":null,"tricks":[4,3,2,0,1]},{"kind":"contract","caller":3,"partner":null,"bid":"amerikaner","tricks":[0,0,0,null,0]}],"next":"BzG-Qg66kc3KXK4KhiBW-A","offer":null,"receipts":["63e29c43ed5e6cf8","1b0be96ff483f6f6","117f9772b0742527","b5b265f04df25181","897e5a12ecd7c352"],"begun":true}',NULL);
INSERT INTO "pads" VALUES('BzG-Qg66kc3KXK4KhiBW-A',1,'e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79875303322067117695e+09,1.79875303322067117695e+09,'{"names":["North","East","South","West","S\u00f8r\u00f8st"],"rules":{"all_pass":"pass-round"},"first_dealer":3,"entries":[],"next":null,"offer":null,"receipts":[],"begun":false}',NULL);
CREATE TABLE players (
	person VARCHAR(64) NOT NULL, 
	name TEXT, 
	recovery_hash VARCHAR(64), 
	PRIMARY KEY (person), 
	UNIQUE (recovery_hash)
);
INSERT INTO "players" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','North','cb00c9b288b3ded9325466907bf0f7e46d00a660d59e91dc1cccfe8be604131c');
INSERT INTO "players" VALUES('50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b',NULL,NULL);
CREATE TABLE puzzle_offers (
	person VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	theme VARCHAR(32) NOT NULL, 
	puzzle_id VARCHAR(32) NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (person, game, theme)
);
CREATE TABLE puzzle_ratings (
	puzzle_id VARCHAR(32) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	mean FLOAT NOT NULL, 
	deviation FLOAT NOT NULL, 
	PRIMARY KEY (puzzle_id)
);
INSERT INTO "puzzle_ratings" VALUES('ab0d912f51e9','americana',1.37165327966233303413e+03,1.47862654567763286196e+02);
CREATE TABLE puzzle_tries (
	person VARCHAR(64) NOT NULL, 
	puzzle_id VARCHAR(32) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	theme VARCHAR(32) NOT NULL, 
	move TEXT, 
	solved INTEGER NOT NULL, 
	seen FLOAT NOT NULL, 
	PRIMARY KEY (person, puzzle_id)
);
INSERT INTO "puzzle_tries" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ab0d912f51e9','americana','facing-a-bet','fold',1,1.79875303442585206033e+09);
CREATE TABLE records (
	record_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	at FLOAT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (record_id)
);
INSERT INTO "records" VALUES('HgftszU7sx5msIS1XiuTS85f','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79875303323856759068e+09,'format = 1
game = "amerikaner"
players = ["North", "East", "Fox", "Otter"]

[rules]
target = 5

[[deals]]
hands = [
  "4s 8s Ks 5h 9h Qh Kh 4d 5d 7d Td Qd Tc",
  "3s 5s As 3h 6h Th Ah 2d 3d Jd 3c 6c 8c",
  "2s 7s Js Qs 2h 8h 6d 8d Ad 4c 9c Qc Kc",
  "6s 9s Ts 4h 7h Jh 9d Kd 2c 5c 7c Jc Ac",
]
moves = [
  "p1 pass", "p2 pass", "p3 bid 8", "p4 pass", "p3 trump c", "p3 name Ac", "p3 play 4c",
  "p4 play Ac", "p1 play Tc", "p2 play 6c", "p4 play Jc", "p1 play 4s", "p2 play 8c",
  "p3 play 9c", "p4 play 7c", "p1 play 7d", "p2 play 3c", "p3 play Qc", "p3 play Kc",
  "p4 play 2c", "p1 play 4d", "p2 play 6h", "p3 play Ad", "p4 play 9d", "p1 play Td",
  "p2 play 3d", "p3 play 2s", "p4 play 6s", "p1 play 8s", "p2 play As", "p2 play 5s",
  "p3 play Js", "p4 play 9s", "p1 play Ks", "p1 play 9h", "p2 play 3h", "p3 play 2h",
  "p4 play Jh", "p4 play Kd", "p1 play Qd", "p2 play 2d", "p3 play 6d", "p4 play 4h",
  "p1 play Qh", "p2 play Th", "p3 play 8h", "p1 play 5d", "p2 play Jd", "p3 play 8d",
  "p4 play 5c", "p4 play 7h", "p1 play Kh", "p2 play Ah", "p3 play 7s", "p2 play 3s",
  "p3 play Qs", "p4 play Ts", "p1 play 5h",
]
');
CREATE TABLE reviewed_deals (
	person VARCHAR(64) NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	deal INTEGER NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	at FLOAT NOT NULL, 
	outcome VARCHAR(16) NOT NULL, 
	PRIMARY KEY (person, table_id, deal)
);
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','DzwevWLiQAXcP-M1fQDl2g',1,'amerikaner',1.79875303159701728818e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','Q0HA4C-4Bl8YN8rcz65I8g',1,'amerikaner',1.79875303037107944488e+09,'helped');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',9,'amerikaner',1.79875302866235780717e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',8,'amerikaner',1.7987530278273935318e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',7,'amerikaner',1.79875302710459351535e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',6,'amerikaner',1.79875302704951572419e+09,'forced');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',5,'amerikaner',1.79875302626215720176e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',4,'amerikaner',1.79875302509410166739e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',3,'amerikaner',1.79875302428207588193e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',2,'amerikaner',1.79875302316473722457e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',1,'amerikaner',1.79875302239563417431e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','zVo0f1bF6lBprXIKUdHoXg',1,'amerikaner',1.79875302042185640331e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','c3RyJOwxdxaiqhFvJvZiEw',1,'amerikaner',1.79875301945077204707e+09,'counted');
CREATE TABLE reviewed_moves (
	person VARCHAR(64) NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	deal INTEGER NOT NULL, 
	move INTEGER NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	at FLOAT NOT NULL, 
	part VARCHAR(32) NOT NULL, 
	theme VARCHAR(32), 
	verdict VARCHAR(16) NOT NULL, 
	cost FLOAT NOT NULL, 
	gravity FLOAT NOT NULL, 
	played TEXT NOT NULL, 
	best TEXT NOT NULL, 
	PRIMARY KEY (person, table_id, deal, move)
);
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','DzwevWLiQAXcP-M1fQDl2g',1,1,'amerikaner',1.79875303159701728818e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','DzwevWLiQAXcP-M1fQDl2g',1,10,'amerikaner',1.79875303159701728818e+09,'defence','defence','mistake',2.0,2.0,'play 8c','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','DzwevWLiQAXcP-M1fQDl2g',1,12,'amerikaner',1.79875303159701728818e+09,'defence','defence','best',0.0,0.0,'play 6c','play 6c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','DzwevWLiQAXcP-M1fQDl2g',1,18,'amerikaner',1.79875303159701728818e+09,'defence','defence','best',0.0,0.0,'play 2c','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','DzwevWLiQAXcP-M1fQDl2g',1,26,'amerikaner',1.79875303159701728818e+09,'defence','defence','mistake',2.0,2.0,'play Ks','play 9s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','DzwevWLiQAXcP-M1fQDl2g',1,28,'amerikaner',1.79875303159701728818e+09,'defence','defence','mistake',2.0,2.0,'play 8h','play 5h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','DzwevWLiQAXcP-M1fQDl2g',1,33,'amerikaner',1.79875303159701728818e+09,'defence','defence','mistake',2.0,2.0,'play Jd','play 6d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','DzwevWLiQAXcP-M1fQDl2g',1,37,'amerikaner',1.79875303159701728818e+09,'defence','defence','mistake',2.0,2.0,'play 7d','play 6d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','DzwevWLiQAXcP-M1fQDl2g',1,41,'amerikaner',1.79875303159701728818e+09,'defence','defence','best',0.0,0.0,'play Js','play Js');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','DzwevWLiQAXcP-M1fQDl2g',1,54,'amerikaner',1.79875303159701728818e+09,'defence','last-tricks','best',0.0,0.0,'play 6d','play 6d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',9,2,'amerikaner',1.79875302866235780717e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',9,11,'amerikaner',1.79875302866235780717e+09,'play','drawing-trumps','mistake',2.0,2.0,'play Jd','play 9h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',9,18,'amerikaner',1.79875302866235780717e+09,'play','making','mistake',2.0,2.0,'play 6d','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',9,25,'amerikaner',1.79875302866235780717e+09,'play','making','best',0.0,0.0,'play 2s','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',9,28,'amerikaner',1.79875302866235780717e+09,'play','making','best',0.0,0.0,'play 8c','play 8c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',9,32,'amerikaner',1.79875302866235780717e+09,'play','making','mistake',2.0,2.0,'play 3s','play Qs');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',9,37,'amerikaner',1.79875302866235780717e+09,'play','making','mistake',2.0,2.0,'play Ks','play 5s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',9,43,'amerikaner',1.79875302866235780717e+09,'play','last-tricks','mistake',2.0,2.0,'play 5s','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',9,48,'amerikaner',1.79875302866235780717e+09,'play','last-tricks','best',0.0,0.0,'play 2d','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',9,53,'amerikaner',1.79875302866235780717e+09,'play','last-tricks','best',0.0,0.0,'play 6s','play 6s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',8,3,'amerikaner',1.7987530278273935318e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',8,11,'amerikaner',1.7987530278273935318e+09,'play','drawing-trumps','mistake',2.0,2.0,'play 4s','play Qd');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',8,16,'amerikaner',1.7987530278273935318e+09,'play','making','best',0.0,0.0,'play As','play As');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',8,19,'amerikaner',1.7987530278273935318e+09,'play','drawing-trumps','mistake',2.0,2.0,'play 3d','play Qd');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',8,27,'amerikaner',1.7987530278273935318e+09,'play','making','best',0.0,0.0,'play Ts','play Ts');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',8,37,'amerikaner',1.7987530278273935318e+09,'play','trump-or-throw','mistake',2.0,2.0,'play Tc','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',8,41,'amerikaner',1.7987530278273935318e+09,'play','trump-or-throw','mistake',2.0,2.0,'play Qc','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',8,46,'amerikaner',1.7987530278273935318e+09,'play','last-tricks','best',0.0,0.0,'play 5c','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',8,54,'amerikaner',1.7987530278273935318e+09,'play','last-tricks','mistake',2.0,2.0,'play 9s','play 8s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',7,4,'amerikaner',1.79875302710459351535e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',7,8,'amerikaner',1.79875302710459351535e+09,'defence','defence','mistake',2.0,2.0,'play 9c','play 4c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',7,13,'amerikaner',1.79875302710459351535e+09,'defence','defence','mistake',2.0,2.0,'play 7c','play 4c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',7,20,'amerikaner',1.79875302710459351535e+09,'defence','defence','best',0.0,0.0,'play 4h','play 4h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',7,29,'amerikaner',1.79875302710459351535e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 3s','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',7,32,'amerikaner',1.79875302710459351535e+09,'defence','defence','mistake',2.0,2.0,'play 7d','play Ad');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',7,37,'amerikaner',1.79875302710459351535e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 6s','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',7,40,'amerikaner',1.79875302710459351535e+09,'defence','defence','mistake',2.0,2.0,'play Qd','play Ad');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',7,43,'amerikaner',1.79875302710459351535e+09,'defence','last-tricks','best',0.0,0.0,'play Ad','play Ad');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',7,47,'amerikaner',1.79875302710459351535e+09,'defence','last-tricks','mistake',2.0,2.0,'play Qs','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',7,52,'amerikaner',1.79875302710459351535e+09,'defence','last-tricks','mistake',2.0,2.0,'play 5s','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',5,1,'amerikaner',1.79875302626215720176e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',5,9,'amerikaner',1.79875302626215720176e+09,'defence','defence','best',0.0,0.0,'play 4s','play 4s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',5,17,'amerikaner',1.79875302626215720176e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 5d','play 5h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',5,21,'amerikaner',1.79875302626215720176e+09,'defence','defence','best',0.0,0.0,'play 5h','play 5h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',5,25,'amerikaner',1.79875302626215720176e+09,'defence','defence','best',0.0,0.0,'play 8d','play 8d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',5,29,'amerikaner',1.79875302626215720176e+09,'defence','defence','best',0.0,0.0,'play 5c','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',5,38,'amerikaner',1.79875302626215720176e+09,'defence','defence','best',0.0,0.0,'play Jc','play Jc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',5,43,'amerikaner',1.79875302626215720176e+09,'defence','defence','best',0.0,0.0,'play 6h','play 6h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',5,45,'amerikaner',1.79875302626215720176e+09,'defence','last-tricks','mistake',2.0,2.0,'play Qc','play Th');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',5,49,'amerikaner',1.79875302626215720176e+09,'defence','last-tricks','mistake',2.0,2.0,'play Jh','play Th');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',5,53,'amerikaner',1.79875302626215720176e+09,'defence','last-tricks','best',0.0,0.0,'play Th','play Th');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',4,2,'amerikaner',1.79875302509410166739e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 9');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',4,14,'amerikaner',1.79875302509410166739e+09,'defence','defence','mistake',2.0,2.0,'play 3s','play Qs');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',4,18,'amerikaner',1.79875302509410166739e+09,'defence','defence','mistake',2.0,2.0,'play Qs','play 4s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',4,21,'amerikaner',1.79875302509410166739e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Kc','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',4,26,'amerikaner',1.79875302509410166739e+09,'defence','defence','best',0.0,0.0,'play Ad','play Ad');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',4,27,'amerikaner',1.79875302509410166739e+09,'defence','defence','mistake',2.0,2.0,'play 2c','play Ac');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',4,32,'amerikaner',1.79875302509410166739e+09,'defence','defence','mistake',2.0,2.0,'play Ac','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',4,35,'amerikaner',1.79875302509410166739e+09,'defence','defence','mistake',2.0,2.0,'play 3c','play Tc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',4,42,'amerikaner',1.79875302509410166739e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 4s','play 8d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',4,49,'amerikaner',1.79875302509410166739e+09,'defence','last-tricks','mistake',2.0,2.0,'play 9c','play 9s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',4,53,'amerikaner',1.79875302509410166739e+09,'defence','last-tricks','best',0.0,0.0,'play 9s','play 9s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',3,3,'amerikaner',1.79875302428207588193e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 9');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',3,11,'amerikaner',1.79875302428207588193e+09,'play','drawing-trumps','mistake',2.0,2.0,'play Ah','play 9d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',3,15,'amerikaner',1.79875302428207588193e+09,'play','drawing-trumps','mistake',2.0,2.0,'play 2d','play 9d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',3,21,'amerikaner',1.79875302428207588193e+09,'play','making','mistake',2.0,2.0,'play 9d','play 4d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',3,25,'amerikaner',1.79875302428207588193e+09,'play','making','best',0.0,0.0,'play 4d','play 4d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',3,29,'amerikaner',1.79875302428207588193e+09,'play','making','best',0.0,0.0,'play Kh','play Kh');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',3,31,'amerikaner',1.79875302428207588193e+09,'play','making','mistake',2.0,2.0,'play 7d','play 4s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',3,42,'amerikaner',1.79875302428207588193e+09,'play','making','best',0.0,0.0,'play 2c','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',3,44,'amerikaner',1.79875302428207588193e+09,'play','last-tricks','mistake',2.0,2.0,'play Tc','play 5h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',3,48,'amerikaner',1.79875302428207588193e+09,'play','last-tricks','best',0.0,0.0,'play 5h','play 5h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',2,4,'amerikaner',1.79875302316473722457e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',2,14,'amerikaner',1.79875302316473722457e+09,'defence','defence','mistake',2.0,2.0,'play Jd','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',2,16,'amerikaner',1.79875302316473722457e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Qd','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',2,20,'amerikaner',1.79875302316473722457e+09,'defence','trump-or-throw','best',0.0,0.0,'play 2s','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',2,24,'amerikaner',1.79875302316473722457e+09,'defence','defence','best',0.0,0.0,'play 2d','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',2,28,'amerikaner',1.79875302316473722457e+09,'defence','defence','mistake',2.0,2.0,'play Qs','play 6s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',2,31,'amerikaner',1.79875302316473722457e+09,'defence','defence','mistake',2.0,2.0,'play 4c','play 9d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',2,38,'amerikaner',1.79875302316473722457e+09,'defence','defence','best',0.0,0.0,'play 6s','play 6s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',2,42,'amerikaner',1.79875302316473722457e+09,'defence','defence','best',0.0,0.0,'play 8d','play 8d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',2,44,'amerikaner',1.79875302316473722457e+09,'defence','last-tricks','best',0.0,0.0,'play Tc','play Tc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',2,47,'amerikaner',1.79875302316473722457e+09,'defence','last-tricks','mistake',2.0,2.0,'play 9s','play Jc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',1,1,'amerikaner',1.79875302239563417431e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 9');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',1,14,'amerikaner',1.79875302239563417431e+09,'defence','defence','mistake',2.0,2.0,'play 6s','play Qs');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',1,16,'amerikaner',1.79875302239563417431e+09,'defence','defence','mistake',2.0,2.0,'play Kd','play 7d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',1,24,'amerikaner',1.79875302239563417431e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Ks','play 4s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',1,28,'amerikaner',1.79875302239563417431e+09,'defence','defence','mistake',2.0,2.0,'play Jc','play 8c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',1,33,'amerikaner',1.79875302239563417431e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 7s','play 4s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',1,37,'amerikaner',1.79875302239563417431e+09,'defence','trump-or-throw','best',0.0,0.0,'play 4s','play 4s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',1,40,'amerikaner',1.79875302239563417431e+09,'defence','defence','mistake',2.0,2.0,'play 9c','play 8c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',1,45,'amerikaner',1.79875302239563417431e+09,'defence','last-tricks','mistake',2.0,2.0,'play Qs','play 5s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ozCnqpATREVSfAZPBDiOkA',1,54,'amerikaner',1.79875302239563417431e+09,'defence','last-tricks','best',0.0,0.0,'play 5s','play 5s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','zVo0f1bF6lBprXIKUdHoXg',1,1,'amerikaner',1.79875302042185640331e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 8');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','zVo0f1bF6lBprXIKUdHoXg',1,12,'amerikaner',1.79875302042185640331e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 6h','play 4c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','zVo0f1bF6lBprXIKUdHoXg',1,17,'amerikaner',1.79875302042185640331e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 9c','play 4c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','zVo0f1bF6lBprXIKUdHoXg',1,21,'amerikaner',1.79875302042185640331e+09,'defence','defence','mistake',2.0,2.0,'play Th','play 8h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','zVo0f1bF6lBprXIKUdHoXg',1,25,'amerikaner',1.79875302042185640331e+09,'defence','defence','mistake',2.0,2.0,'play Qd','play Td');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','zVo0f1bF6lBprXIKUdHoXg',1,27,'amerikaner',1.79875302042185640331e+09,'defence','defence','best',0.0,0.0,'play 4c','play 4c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','zVo0f1bF6lBprXIKUdHoXg',1,38,'amerikaner',1.79875302042185640331e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Jc','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','zVo0f1bF6lBprXIKUdHoXg',1,41,'amerikaner',1.79875302042185640331e+09,'defence','defence','mistake',2.0,2.0,'play 8c','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','zVo0f1bF6lBprXIKUdHoXg',1,45,'amerikaner',1.79875302042185640331e+09,'defence','last-tricks','mistake',2.0,2.0,'play Kd','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','zVo0f1bF6lBprXIKUdHoXg',1,54,'amerikaner',1.79875302042185640331e+09,'defence','last-tricks','mistake',2.0,2.0,'play Qc','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','c3RyJOwxdxaiqhFvJvZiEw',1,1,'amerikaner',1.79875301945077204707e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 8');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','c3RyJOwxdxaiqhFvJvZiEw',1,12,'amerikaner',1.79875301945077204707e+09,'defence','trump-or-throw','best',0.0,0.0,'play 4s','play 4s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','c3RyJOwxdxaiqhFvJvZiEw',1,16,'amerikaner',1.79875301945077204707e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 7d','play 4d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','c3RyJOwxdxaiqhFvJvZiEw',1,21,'amerikaner',1.79875301945077204707e+09,'defence','trump-or-throw','best',0.0,0.0,'play 4d','play 4d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','c3RyJOwxdxaiqhFvJvZiEw',1,25,'amerikaner',1.79875301945077204707e+09,'defence','defence','mistake',2.0,2.0,'play Td','play 5d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','c3RyJOwxdxaiqhFvJvZiEw',1,29,'amerikaner',1.79875301945077204707e+09,'defence','defence','best',0.0,0.0,'play 8s','play 8s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','c3RyJOwxdxaiqhFvJvZiEw',1,35,'amerikaner',1.79875301945077204707e+09,'defence','defence','mistake',2.0,2.0,'play 9h','play Kh');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','c3RyJOwxdxaiqhFvJvZiEw',1,40,'amerikaner',1.79875301945077204707e+09,'defence','defence','mistake',2.0,2.0,'play Qd','play 5d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','c3RyJOwxdxaiqhFvJvZiEw',1,44,'amerikaner',1.79875301945077204707e+09,'defence','last-tricks','best',0.0,0.0,'play Qh','play Qh');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','c3RyJOwxdxaiqhFvJvZiEw',1,47,'amerikaner',1.79875301945077204707e+09,'defence','last-tricks','best',0.0,0.0,'play 5d','play 5d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','c3RyJOwxdxaiqhFvJvZiEw',1,52,'amerikaner',1.79875301945077204707e+09,'defence','last-tricks','best',0.0,0.0,'play Kh','play Kh');
CREATE TABLE secrets (
	purpose VARCHAR(32) NOT NULL, 
	secret VARCHAR(64) NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "secrets" VALUES('daily','7b63aa1b7148d424e1ac61ff44a594b3f3b9050b27d46ccf3ca1b30350e4d8df');
CREATE TABLE sitters (
	table_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "sitters" VALUES('c3RyJOwxdxaiqhFvJvZiEw','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('c3RyJOwxdxaiqhFvJvZiEw','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('zVo0f1bF6lBprXIKUdHoXg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('zVo0f1bF6lBprXIKUdHoXg','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('H3OpU9As1oWXJb6lQ-1r4A','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('H3OpU9As1oWXJb6lQ-1r4A','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('sAp8jv3jMB8Sy4gijB9v4g','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('sAp8jv3jMB8Sy4gijB9v4g','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('bGI1kwldj1yQnLPff8wNvg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('ozCnqpATREVSfAZPBDiOkA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('ozCnqpATREVSfAZPBDiOkA','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('Y9ZjteizUkklXQ_KJ5E3DQ','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('BgB9zKReFUlgIb3hfBQc6Q','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('BgB9zKReFUlgIb3hfBQc6Q','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('Q0HA4C-4Bl8YN8rcz65I8g','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('d8iZEGuiSlpAJenceL5ucg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('SUstXaA_jbPBj2YzkRtb6Q','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('DzwevWLiQAXcP-M1fQDl2g','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('CSnhVqQtzXx9XJkRHczhvA','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('82RUlcRZqBilOLrYoXxyHg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('T0UZAXkn9bBoYMc3-VymqQ','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
CREATE TABLE solvers (
	person VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	mean FLOAT NOT NULL, 
	deviation FLOAT NOT NULL, 
	PRIMARY KEY (person, game)
);
INSERT INTO "solvers" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','americana',1.55568855588564247229e+03,1.92889786789521764376e+02);
CREATE INDEX ix_sitters_person ON sitters (person);
CREATE INDEX ix_pad_keepers_person ON pad_keepers (person);
CREATE INDEX ix_leavers_person ON leavers (person);
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_devices_signed_out ON devices (signed_out);
CREATE INDEX ix_pad_followers_person ON pad_followers (person);
CREATE INDEX ix_club_people_person ON club_people (person);
CREATE INDEX ix_evenings_club_id ON evenings (club_id);
CREATE INDEX ix_club_matches_due ON club_matches (club_id, due);
CREATE INDEX ix_club_matches_counted ON club_matches (club_id, counted);
CREATE INDEX ix_club_matches_played ON club_matches (club_id, played);
CREATE INDEX ix_club_match_players_player ON club_match_players (player);
CREATE INDEX ix_daily_tries_person ON daily_tries (person);
CREATE INDEX ix_puzzle_offers_at ON puzzle_offers (at);
CREATE TRIGGER players_forgotten AFTER INSERT ON players FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(ABORT, 'forgotten'); END;
CREATE TRIGGER sitters_forgotten AFTER INSERT ON sitters FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(ABORT, 'forgotten'); END;
CREATE TRIGGER records_forgotten AFTER INSERT ON records FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(ABORT, 'forgotten'); END;
CREATE TRIGGER pad_keepers_forgotten AFTER INSERT ON pad_keepers FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(ABORT, 'forgotten'); END;
CREATE TRIGGER club_people_forgotten AFTER INSERT ON club_people FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(ABORT, 'forgotten'); END;
CREATE TRIGGER daily_tries_forgotten AFTER INSERT ON daily_tries FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(ABORT, 'forgotten'); END;
CREATE TRIGGER solvers_forgotten AFTER INSERT ON solvers FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(ABORT, 'forgotten'); END;
CREATE TRIGGER puzzle_tries_forgotten AFTER INSERT ON puzzle_tries FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(ABORT, 'forgotten'); END;
CREATE TRIGGER puzzle_offers_forgotten AFTER INSERT ON puzzle_offers FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(ABORT, 'forgotten'); END;
CREATE TRIGGER mistakes_forgotten AFTER INSERT ON mistakes FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(ABORT, 'forgotten'); END;
CREATE TRIGGER reviewed_moves_forgotten AFTER INSERT ON reviewed_moves FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(ABORT, 'forgotten'); END;
CREATE TRIGGER reviewed_deals_forgotten AFTER INSERT ON reviewed_deals FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(ABORT, 'forgotten'); END;
CREATE TRIGGER leavers_forgotten BEFORE INSERT ON leavers FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(IGNORE); END;
CREATE TRIGGER pad_followers_forgotten BEFORE INSERT ON pad_followers FOR EACH ROW WHEN EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten) BEGIN SELECT RAISE(IGNORE); END;
COMMIT;
