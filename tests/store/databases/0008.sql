BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE club_changes (
	club_id VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (club_id, revision)
);
INSERT INTO "club_changes" VALUES('A1bggsucOWcofDtaEtUxNg',10,1.79873381492483115197e+09,'{"kind":"match-added","by":"fo2-lgTMjkFs","match":"FmxP2gg54BMK46Y20AS90g","game":"amerikaner","date":1798733814.9142733,"after":[{"member":"vVgewgMMKQT7","points":9,"won":true},{"member":"LGU_zNwGD2Ui","points":1,"won":false}]}');
INSERT INTO "club_changes" VALUES('A1bggsucOWcofDtaEtUxNg',11,1.79873381494679880146e+09,'{"kind":"match-corrected","by":"fo2-lgTMjkFs","match":"FmxP2gg54BMK46Y20AS90g","game":"amerikaner","date":1798733814.9142733,"before":[{"member":"vVgewgMMKQT7","points":9,"won":true},{"member":"LGU_zNwGD2Ui","points":1,"won":false}],"after":[{"member":"KhhShG4Tu67T","points":3,"won":false},{"member":null,"points":9,"won":true}],"note":"Feil"}');
CREATE TABLE club_match_players (
	club_id VARCHAR(32) NOT NULL, 
	match_id VARCHAR(32) NOT NULL, 
	player VARCHAR(64) NOT NULL, 
	PRIMARY KEY (club_id, match_id, player)
);
INSERT INTO "club_match_players" VALUES('A1bggsucOWcofDtaEtUxNg','1Gb1nSi_bW10Tpme2410Lw','q5FTTdDd4ohD');
INSERT INTO "club_match_players" VALUES('A1bggsucOWcofDtaEtUxNg','1Gb1nSi_bW10Tpme2410Lw','LGU_zNwGD2Ui');
INSERT INTO "club_match_players" VALUES('A1bggsucOWcofDtaEtUxNg','1Gb1nSi_bW10Tpme2410Lw','5pUWY_Rd8HJN');
INSERT INTO "club_match_players" VALUES('A1bggsucOWcofDtaEtUxNg','1Gb1nSi_bW10Tpme2410Lw','y5P0uwTNUm31');
INSERT INTO "club_match_players" VALUES('A1bggsucOWcofDtaEtUxNg','1Gb1nSi_bW10Tpme2410Lw','vVgewgMMKQT7');
INSERT INTO "club_match_players" VALUES('A1bggsucOWcofDtaEtUxNg','FmxP2gg54BMK46Y20AS90g','KhhShG4Tu67T');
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
INSERT INTO "club_matches" VALUES('A1bggsucOWcofDtaEtUxNg','1Gb1nSi_bW10Tpme2410Lw','pad','amerikaner',1.7987338148447730541e+09,NULL,NULL,'{"anna": "vVgewgMMKQT7", "bj\u00f8rn": "q5FTTdDd4ohD", "chiara": "5pUWY_Rd8HJN", "dag": "LGU_zNwGD2Ui", "elin": "y5P0uwTNUm31"}',9,1.79873381484477686876e+09,'["1Gb1nSi_bW10Tpme2410Lw","pad","amerikaner",false,true,1798733814.844773,1,[["vVgewgMMKQT7","",false,false,[9],[0,10],1,false,0,null],["q5FTTdDd4ohD","",false,true,[9],[2,12],1,false,0,null],["5pUWY_Rd8HJN","",false,false,[1],[0,2],1,false,0,null],["LGU_zNwGD2Ui","",false,false,[0],[0,1],1,false,0,null],["y5P0uwTNUm31","",false,false,[0],[0,1],1,false,0,null]],[[1,0,1,9,10,true]],false,null,false,false]',NULL,0);
INSERT INTO "club_matches" VALUES('A1bggsucOWcofDtaEtUxNg','FmxP2gg54BMK46Y20AS90g','added','amerikaner',1.79873381491427326199e+09,NULL,NULL,NULL,10,1.79873381491427326199e+09,'["FmxP2gg54BMK46Y20AS90g","added","amerikaner",false,true,1798733814.9142733,0,[["vVgewgMMKQT7","",false,true,[],[9],9,false,0,null],["LGU_zNwGD2Ui","",false,false,[],[1],1,false,0,null]],[],false,null,false,false]','["FmxP2gg54BMK46Y20AS90g","added","amerikaner",false,true,1798733814.9142733,0,[["KhhShG4Tu67T","",false,false,[],[3],3,false,0,null],["guest gjest","Gjest",false,true,[],[9],9,false,0,null]],[],false,null,false,false]',0);
INSERT INTO "club_matches" VALUES('A1bggsucOWcofDtaEtUxNg','FcY4TM6DskN09oA6ZOQ2Fw','table','amerikaner',1.79873381498982477192e+09,0,'FcY4TM6DskN09oA6ZOQ2Fw',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "club_matches" VALUES('A1bggsucOWcofDtaEtUxNg','3pccJtdr3TtVPtnH_3vWoQ','table','amerikaner',1.79873381498982477192e+09,0,'FcY4TM6DskN09oA6ZOQ2Fw',NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE club_people (
	club_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (club_id, person)
);
INSERT INTO "club_people" VALUES('A1bggsucOWcofDtaEtUxNg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "club_people" VALUES('A1bggsucOWcofDtaEtUxNg','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
CREATE TABLE clubs (
	club_id VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	recounted INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (club_id)
);
INSERT INTO "clubs" VALUES('A1bggsucOWcofDtaEtUxNg',12,11,'{"id":"A1bggsucOWcofDtaEtUxNg","name":"Fredagsklubben","link":"iTsfUlqPi4IiOXFJt190bw","members":{"vVgewgMMKQT7":{"name":"Anna","active":true,"merged_into":null},"q5FTTdDd4ohD":{"name":"Bjørn","active":true,"merged_into":null},"5pUWY_Rd8HJN":{"name":"Chiara","active":true,"merged_into":null},"LGU_zNwGD2Ui":{"name":"Dag","active":true,"merged_into":null},"y5P0uwTNUm31":{"name":"Elin","active":true,"merged_into":null},"KhhShG4Tu67T":{"name":"Fabio","active":true,"merged_into":null}},"people":{"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465":{"id":"fo2-lgTMjkFs","name":"North","role":"organiser","since":1798733814.5852766,"member":"vVgewgMMKQT7","claim":null},"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b":{"id":"o1SXsLD9A031","name":"Dag","role":"member","since":1798733814.647555,"member":"LGU_zNwGD2Ui","claim":null}},"seasons":[{"number":1,"name":"","starts":0.0}],"house_rules":{"amerikaner":{"rules":{"target":9},"stack":null}},"place_links":{}}');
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
INSERT INTO "daily_tries" VALUES('americana','2026-12-31','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',0,'2kBBoeMxVa-4rj8CfTIMvg',1,1.79873381685943198207e+09,12,'{"gains":[7,5],"moves":[["bet 2","fold","fold","call","bet 2","call","check","check","bet 2","fold"],["bet 2","raise 4","fold","fold","fold"]]}');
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
	signed_out FLOAT, 
	PRIMARY KEY (device)
);
INSERT INTO "devices" VALUES('2bcd8b176b548ac87a0f8c9f6e8b346e9387278d189111b7bbe475603b27e64f','2bcd8b176b548ac87a0f8c9f6e8b346e9387278d189111b7bbe475603b27e64f','',0.0,0.0,1.7987338138993821144e+09);
INSERT INTO "devices" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','',1.79873381454222416872e+09,1.79873381454222416872e+09,NULL);
CREATE TABLE digests (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	form INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "digests" VALUES('gcRmxpCLw0SsALobzUI30g',64,4,'["gcRmxpCLw0SsALobzUI30g","table","amerikaner",false,true,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[0],[0,0],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,true,[9],[0,9],0,false,1,null],["bot 0","Fox",true,false,[1],[0,1],0,false,2,"casual"],["bot 1","Otter",true,true,[9],[0,9],0,false,3,"casual"]],[[1,3,1,9,12,true]],false,null,false,false]');
INSERT INTO "digests" VALUES('B0OsTWSC712tIWrVvNNzSQ',10,4,'["B0OsTWSC712tIWrVvNNzSQ","table","americana",false,true,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[-6],[6,0],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,true,[6],[6,12],0,false,1,null]],[],false,null,false,false]');
INSERT INTO "digests" VALUES('ofyrCH2HIQ9wEGs9e95c2g',50,4,'["ofyrCH2HIQ9wEGs9e95c2g","table","americana",true,true,0,3,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,true,[11,11,12],[0,11,22,34],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[-11,-11,-11],[0,-11,-22,-33],0,false,1,null],["bot 0","Fox",true,false,[null,null,-1],[null,null,0,-1],0,false,3,"random"]],[],false,null,false,false]');
INSERT INTO "digests" VALUES('2kBBoeMxVa-4rj8CfTIMvg',22,4,'null');
INSERT INTO "digests" VALUES('3pccJtdr3TtVPtnH_3vWoQ',70,4,'["3pccJtdr3TtVPtnH_3vWoQ","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","Anna",false,false,[0],[0,0],0,false,0,null],["bot 0","Fox",true,false,[2],[0,2],0,false,1,"strong"],["bot 1","Otter",true,false,[8],[0,8],0,false,2,"strong"],["bot 2","Lynx",true,false,[8],[0,8],0,false,3,"strong"]],[[1,2,3,8,11,true]],false,"A1bggsucOWcofDtaEtUxNg",false,true]');
INSERT INTO "digests" VALUES('7bOCI63GdFmUryBDAg0U-g',15,4,'["7bOCI63GdFmUryBDAg0U-g","table","americana",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[-11],[200,189],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[11],[200,211],0,false,1,null]],[],false,null,false,false]');
INSERT INTO "digests" VALUES('8fdScK0NplXBZEc0NHWvVg',71,4,'["8fdScK0NplXBZEc0NHWvVg","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[2],[0,2],0,false,0,null],["bot 0","Fox",true,false,[8],[0,8],0,false,1,"casual"],["bot 1","Otter",true,false,[2],[0,2],0,false,2,"casual"],["bot 2","Lynx",true,false,[8],[0,8],0,false,3,"casual"]],[[1,3,1,8,9,true]],true,null,false,false]');
INSERT INTO "digests" VALUES('BJh36iLZLtfBEmNtBpFN5A',249,4,'["BJh36iLZLtfBEmNtBpFN5A","table","amerikaner",false,false,0,5,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[1,0,2,1,0],[0,1,1,3,4,4],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[4,0,2,-9,2],[0,4,4,6,-3,-1],0,false,1,null],["bot 0","Fox",true,false,[7,0,8,4,9],[0,7,7,15,19,28],0,false,2,"casual"],["bot 1","Otter",true,false,[7,0,8,-9,9],[0,7,7,15,6,15],0,false,3,"casual"]],[[1,3,2,7,8,true],[3,3,2,8,9,true],[4,3,1,9,8,false],[5,3,2,9,11,true]],false,null,false,false]');
INSERT INTO "digests" VALUES('H5gvMy5PlIC0rs2mossfew',14,4,'null');
INSERT INTO "digests" VALUES('RnNCV18czFiraZPU6SURfg',5,4,'null');
INSERT INTO "digests" VALUES('VX9QofJvHF4_YmaPK7uZUA',72,4,'["VX9QofJvHF4_YmaPK7uZUA","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[1],[0,1],0,false,0,null],["bot 0","Fox",true,false,[8],[0,8],0,false,1,"casual"],["bot 1","Otter",true,false,[8],[0,8],0,false,2,"casual"],["bot 2","Lynx",true,false,[3],[0,3],0,false,3,"casual"]],[[1,1,2,8,9,true]],false,null,false,false]');
INSERT INTO "digests" VALUES('sUDsVuqUPJzGthgmoKPZBw',65,4,'["sUDsVuqUPJzGthgmoKPZBw","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[-8],[0,-8],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[4],[0,4],0,false,1,null],["bot 0","Fox",true,false,[-8],[0,-8],0,false,2,"casual"],["bot 1","Otter",true,false,[3],[0,3],0,false,3,"casual"]],[[1,2,0,8,6,false]],false,null,false,false]');
CREATE TABLE evenings (
	evening_id VARCHAR(32) NOT NULL, 
	club_id VARCHAR(32) NOT NULL, 
	at FLOAT NOT NULL, 
	board_key VARCHAR(32), 
	data TEXT NOT NULL, 
	PRIMARY KEY (evening_id), 
	UNIQUE (board_key)
);
INSERT INTO "evenings" VALUES('y64dj54LILJSbsQTF0AJEQ','A1bggsucOWcofDtaEtUxNg',1.79873381496672701839e+09,NULL,'{"id":"y64dj54LILJSbsQTF0AJEQ","club_id":"A1bggsucOWcofDtaEtUxNg","at":1798733814.966727,"version":1,"game":"amerikaner","house":{"rules":{"all_pass":"pass-round","redeal":"off","target":9,"max_deals":3},"stack":null},"kind":"table","duplicate_deals":3,"present":["vVgewgMMKQT7","LGU_zNwGD2Ui"],"rounds":[{"tables":[{"id":"FcY4TM6DskN09oA6ZOQ2Fw","kind":"table","members":["LGU_zNwGD2Ui"],"seats":4},{"id":"3pccJtdr3TtVPtnH_3vWoQ","kind":"table","members":["vVgewgMMKQT7"],"seats":4}],"duplicate":true}],"board_key":null}');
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
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',1,1798733816.46598,'Opened','{"game":"americana","rules":{},"start":[200,200,200,200],"levels":["strong","strong","strong","strong"],"code":null,"clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":[],"club":null,"evening":null,"seed":"c53969e39f39d8a98a742ddb1d31f254f2a7e2a21f3a52acafb54ce9f238097c","daily":{"day":"2026-12-31","practice":false,"cards":[[["Jc Ac 7h 7d Ad","9h Jd Th Ts Kd","9c Td 7s 8s 8d","9d Ks 8h Qc Qh"],"",""],[["9d Ac 9c Qh Kh","7c Jh 7s Qs 8h","9s Ah 7d Th 8s","8c As Ts Qc Kc"],"",""]]}}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',2,1798733816.46598,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',3,1798733816.46598,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',4,1798733816.46598,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',5,1798733816.46598,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',6,1798733816.46598,'CardsDealt','{"hands":["Jc Ac 7h 7d Ad","9h Jd Th Ts Kd","9c Td 7s 8s 8d","9d Ks 8h Qc Qh"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',7,1.79873381650245881078e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',8,1.79873381652193784713e+09,'Moved','{"seat":1,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',9,1.79873381654622101783e+09,'Moved','{"seat":2,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',10,1.7987338165657358169e+09,'Moved','{"seat":3,"move":"call","by":"room"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',11,1.79873381659910154344e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',12,1.79873381663653397559e+09,'Moved','{"seat":3,"move":"call","by":"room"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',13,1.79873381666522908209e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',14,1.79873381672215604783e+09,'Moved','{"seat":3,"move":"check","by":"room"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',15,1.79873381674889111512e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',16,1.79873381678190398221e+09,'Moved','{"seat":3,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',17,1.79873381680596566203e+09,'CardsDealt','{"hands":["9d Ac 9c Qh Kh","7c Jh 7s Qs 8h","9s Ah 7d Th 8s","8c As Ts Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',18,1.79873381681681895252e+09,'Moved','{"seat":3,"move":"bet 2","by":"room"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',19,1.79873381682922387119e+09,'Moved','{"seat":0,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',20,1.79873381683401846889e+09,'Moved','{"seat":1,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',21,1.79873381684831666941e+09,'Moved','{"seat":2,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('2kBBoeMxVa-4rj8CfTIMvg',22,1.79873381685349702837e+09,'Moved','{"seat":3,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',1,1.79873381497616577143e+09,'Opened','{"game":"amerikaner","rules":{"all_pass":"pass-round","redeal":"off","target":9,"max_deals":3},"start":[0,0,0,0],"levels":["strong","strong","strong","strong"],"code":"QVXZRV4","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":"A1bggsucOWcofDtaEtUxNg","evening":"y64dj54LILJSbsQTF0AJEQ","seed":"urbztD_R2IgyOgJgVzKQsWhO7KozU52qkcir3-xB94w","daily":null}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',2,1.79873381497616577143e+09,'Reserved','{"seat":0,"member":"vVgewgMMKQT7"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',3,1.79873381503662729263e+09,'Seated','{"seat":0,"name":"Anna","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":"vVgewgMMKQT7"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',4,1.79873381503662729263e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',5,1.79873381503662729263e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',6,1.79873381503662729263e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',7,1.79873381503662729263e+09,'CardsDealt','{"hands":["5s 6s 9s Js As 2h 3h Jh Qh 6d Kd 4c Jc","2s 4s 7s Ts Ks 6h 9h Th Ah 4d Td Jd 6c","4h 7h 3d 5d 9d Qd Ad 2c 5c 7c 8c Tc Qc","3s 8s Qs 5h 8h Kh 2d 7d 8d 3c 9c Kc Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',8,1.79873381506254529952e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',9,1798733815.0752,'Moved','{"seat":1,"move":"bid 6","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',10,1.79873381509402966499e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',11,1.79873381510918307303e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',12,1.79873381512617921832e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',13,1.79873381514173769947e+09,'Moved','{"seat":2,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',14,1.79873381515045094487e+09,'Moved','{"seat":2,"move":"name Ac","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',15,1.79873381516304349896e+09,'Moved','{"seat":2,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',16,1.79873381516424846651e+09,'Moved','{"seat":3,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',17,1.79873381518597054481e+09,'Moved','{"seat":0,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',18,1.79873381519655370711e+09,'Moved','{"seat":1,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',19,1.79873381520538973806e+09,'Moved','{"seat":3,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',20,1.79873381522929501538e+09,'Moved','{"seat":0,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',21,1.79873381524558043475e+09,'Moved','{"seat":1,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',22,1.7987338152536673546e+09,'Moved','{"seat":2,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',23,1.79873381526225590708e+09,'Moved','{"seat":1,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',24,1.79873381526368379592e+09,'Moved','{"seat":2,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',25,1.79873381528085684775e+09,'Moved','{"seat":3,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',26,1.79873381529151344301e+09,'Moved','{"seat":0,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',27,1.79873381531084442137e+09,'Moved','{"seat":3,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',28,1.79873381533183908462e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',29,1.79873381534668278693e+09,'Moved','{"seat":1,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',30,1.79873381535422253605e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',31,1.79873381536712455752e+09,'Moved','{"seat":2,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',32,1.79873381537336158751e+09,'Moved','{"seat":3,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',33,1.79873381539281558994e+09,'Moved','{"seat":0,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',34,1.79873381540929746626e+09,'Moved','{"seat":1,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',35,1.79873381541749477385e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',36,1.79873381543873047828e+09,'Moved','{"seat":0,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',37,1.79873381545507216453e+09,'Moved','{"seat":1,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',38,1.79873381546357226368e+09,'Moved','{"seat":2,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',39,1.79873381547198867794e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',40,1.79873381548273515695e+09,'Moved','{"seat":3,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',41,1.79873381549350690837e+09,'Moved','{"seat":0,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',42,1.79873381550459837912e+09,'Moved','{"seat":1,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',43,1.79873381551421952255e+09,'Moved','{"seat":1,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',44,1.79873381552219390863e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',45,1.79873381553066921233e+09,'Moved','{"seat":3,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',46,1.79873381554378938677e+09,'Moved','{"seat":0,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',47,1798733815.55901,'Moved','{"seat":2,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',48,1.79873381556719279293e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',49,1.79873381559697532658e+09,'Moved','{"seat":0,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',50,1.79873381561316180226e+09,'Moved','{"seat":1,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',51,1.79873381562544178962e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',52,1.79873381562918710713e+09,'Moved','{"seat":3,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',53,1.79873381564484930037e+09,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',54,1.79873381566117429737e+09,'Moved','{"seat":1,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',55,1.79873381566907596584e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',56,1.79873381568264770506e+09,'Moved','{"seat":0,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',57,1.79873381569258284566e+09,'Moved','{"seat":1,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',58,1.7987338157020862102e+09,'Moved','{"seat":2,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',59,1.7987338157158067226e+09,'Moved','{"seat":2,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',60,1.79873381572905850409e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',61,1.7987338157458381653e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',62,1.79873381576277112953e+09,'Moved','{"seat":1,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',63,1.79873381576920628546e+09,'Moved','{"seat":2,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',64,1.79873381577547812463e+09,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',65,1.79873381578779602046e+09,'Moved','{"seat":0,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',66,1.79873381579677700994e+09,'Moved','{"seat":1,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',67,1.79873381582868742943e+09,'CardsDealt','{"hands":["2s 3s 5h 6h 2d 3d 5d Qd Kd 4c 5c 7c Jc","4s 9s Ts Ks 3h 4h Ah 8d Td 6c 8c Qc Ac","6s 7s 8s Js Qs As 7h 8h 9h Th Kh 9d Ad","5s 2h Jh Qh 4d 6d 7d Jd 2c 3c 9c Tc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',68,1798733815.84603,'Moved','{"seat":1,"move":"bid 6","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',69,1.79873381585789346697e+09,'Moved','{"seat":2,"move":"bid 10","by":"room"}');
INSERT INTO "events" VALUES('3pccJtdr3TtVPtnH_3vWoQ',70,1.79873381586673927309e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',1,1.79873380923245453836e+09,'Opened','{"game":"americana","rules":{},"start":[200,200],"levels":["casual","casual"],"code":"B4Q2JPP","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',2,1.79873380923245453836e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',3,1.79873380924377870553e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',4,1.7987338092535164356e+09,'CardsDealt','{"hands":["Ah 9d Qs Jd Qc","Ks Js Kc 9s 7s"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',5,1.79873380927134633062e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',6,1.79873380929403519625e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',7,1.79873380931307077406e+09,'Moved','{"seat":1,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',8,1.79873380933302450175e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',9,1.79873380934565973284e+09,'Moved','{"seat":1,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',10,1.79873380936550021167e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',11,1798733809.38399,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',12,1.79873380940100884442e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',13,1.79873380942433810231e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',14,1.79873380943923330305e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7bOCI63GdFmUryBDAg0U-g',15,1.79873380946844744687e+09,'CardsDealt','{"hands":["Jc Kh 9c Td Jd","Qc 7h Ac 7c Ts"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',1,1.79873381304840731622e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"74KWCJ7","clock":null,"home_game":false,"barred":[],"hints":true,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',2,1.79873381304840731622e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',3,1.79873381305494856831e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',4,1.79873381305494856831e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',5,1.79873381305494856831e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',6,1.79873381305494856831e+09,'CardsDealt','{"hands":["7s 9s Ks As 2h 5h 9h Th Ah 4d 7c Jc Ac","3s 5s 8s Js 3h 5d 9d Qd Kd 2c 3c 4c Kc","2s 4s 6s Ts 7h Jh Qh Kh 2d 6d 8c 9c Tc","Qs 4h 6h 8h 3d 7d 8d Td Jd Ad 5c 6c Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',7,1.79873381306733679764e+09,'HintsAllowed','{"on":false}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',8,1.79873381307898783684e+09,'HintsAllowed','{"on":true}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',9,1.79873381309643769264e+09,'HintTaken','{"seat":0}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',10,1.79873381312585043905e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',11,1.79873381313298916816e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',12,1.7987338131416780949e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',13,1.79873381314843869206e+09,'Moved','{"seat":3,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',14,1.79873381315411853785e+09,'Moved','{"seat":3,"move":"trump d","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',15,1.79873381315663743019e+09,'Moved','{"seat":3,"move":"name Kd","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',16,1.79873381316032338135e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',17,1.79873381317772746083e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',18,1.7987338131847534179e+09,'Moved','{"seat":1,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',19,1.79873381319351243975e+09,'Moved','{"seat":2,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',20,1.79873381319664788248e+09,'Moved','{"seat":1,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',21,1.79873381320084810251e+09,'Moved','{"seat":2,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',22,1.79873381320949578287e+09,'Moved','{"seat":3,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',23,1.79873381322897362712e+09,'Moved','{"seat":0,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',24,1.79873381323272347447e+09,'Moved','{"seat":1,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',25,1.79873381323675966261e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',26,1.79873381324537825586e+09,'Moved','{"seat":3,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',27,1.79873381325858759877e+09,'Moved','{"seat":0,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',28,1.798733813264247179e+09,'Moved','{"seat":1,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',29,1798733813.26877,'Moved','{"seat":2,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',30,1.79873381327287459375e+09,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',31,1.79873381329796981813e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',32,1.79873381330097675324e+09,'Moved','{"seat":2,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',33,1.79873381331398272519e+09,'Moved','{"seat":3,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',34,1.79873381332983303072e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',35,1.79873381333274316782e+09,'Moved','{"seat":1,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',36,1.79873381333683228489e+09,'Moved','{"seat":1,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',37,1.79873381334605336192e+09,'Moved','{"seat":2,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',38,1.79873381334857845303e+09,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',39,1.79873381336899137495e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',40,1.79873381338983726494e+09,'Moved','{"seat":0,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',41,1.79873381339274024965e+09,'Moved','{"seat":1,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',42,1.79873381339946985246e+09,'Moved','{"seat":2,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',43,1.79873381340462708474e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',44,1.7987338134135229588e+09,'Moved','{"seat":2,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',45,1.79873381341669130329e+09,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',46,1.79873381343517255775e+09,'Moved','{"seat":0,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',47,1.79873381344078302384e+09,'Moved','{"seat":1,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',48,1.79873381344477677344e+09,'Moved','{"seat":3,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',49,1.79873381345766568178e+09,'Moved','{"seat":0,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',50,1.79873381346070551874e+09,'Moved','{"seat":1,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',51,1.79873381346458864216e+09,'Moved','{"seat":2,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',52,1.79873381348708343508e+09,'Moved','{"seat":0,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',53,1.79873381349283146864e+09,'Moved','{"seat":1,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',54,1.79873381349668574336e+09,'Moved','{"seat":2,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',55,1.79873381350500750539e+09,'Moved','{"seat":3,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',56,1798733813.50879,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',57,1.79873381353029298786e+09,'Moved','{"seat":0,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',58,1.79873381353676986688e+09,'Moved','{"seat":1,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',59,1.79873381354134440424e+09,'Moved','{"seat":2,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',60,1.7987338135448112488e+09,'Moved','{"seat":1,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',61,1.79873381355270099638e+09,'Moved','{"seat":2,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',62,1798733813.56094,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',63,1.79873381358079481129e+09,'Moved','{"seat":0,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',64,1.79873381358471655846e+09,'Moved','{"seat":3,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',65,1.79873381360195159911e+09,'Moved','{"seat":0,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',66,1.79873381360469555855e+09,'Moved','{"seat":1,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',67,1.79873381361111044887e+09,'Moved','{"seat":2,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',68,1.79873381363573408122e+09,'CardsDealt','{"hands":["2s 8s 5h 8h Th Qh 4d 8d Td Jd 5c 7c Jc","3s 7s Ks 2h 3h 4h 6h Kh Ah 2c 3c 4c 9c","6s 9s Qs As 7h 3d 5d 9d Kd Ad 6c Qc Ac","4s 5s Ts Js 9h Jh 2d 6d 7d Qd 8c Tc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',69,1.79873381364481091503e+09,'Moved','{"seat":1,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',70,1.79873381365350627899e+09,'Moved','{"seat":2,"move":"bid 10","by":"room"}');
INSERT INTO "events" VALUES('8fdScK0NplXBZEc0NHWvVg',71,1.79873381365685582164e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('B0OsTWSC712tIWrVvNNzSQ',1,1.7987338088853464127e+09,'Opened','{"game":"americana","rules":{},"start":[6,6],"levels":["casual","casual"],"code":"TG8V7PS","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('B0OsTWSC712tIWrVvNNzSQ',2,1.7987338088853464127e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('B0OsTWSC712tIWrVvNNzSQ',3,1.79873380889747619629e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('B0OsTWSC712tIWrVvNNzSQ',4,1.79873380890305519103e+09,'CardsDealt','{"hands":["7s 9s 9d 8h Qd","Ad Ah 7c Ts 8d"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('B0OsTWSC712tIWrVvNNzSQ',5,1.79873380911702346806e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('B0OsTWSC712tIWrVvNNzSQ',6,1.79873380913300919534e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('B0OsTWSC712tIWrVvNNzSQ',7,1.79873380915097713468e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('B0OsTWSC712tIWrVvNNzSQ',8,1.7987338091585743427e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('B0OsTWSC712tIWrVvNNzSQ',9,1.79873380917822265623e+09,'Moved','{"seat":0,"move":"raise 3","by":"person"}');
INSERT INTO "events" VALUES('B0OsTWSC712tIWrVvNNzSQ',10,1.79873380919358539578e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',1,1.79873380952963829036e+09,'Opened','{"game":"amerikaner","rules":{"target":500},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"M7J2VWD","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',2,1.79873380952963829036e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',3,1.79873380953929901124e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',4,1.79873380954797053334e+09,'Seated','{"seat":2,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',5,1.79873380954797053334e+09,'Seated','{"seat":3,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',6,1.79873380954797053334e+09,'CardsDealt','{"hands":["3s 6s 9s Js 3h Ah 2d 8d 9d 3c 6c 9c Jc","2s Qs Ks As 4h Th Qh 4d 5d 6d Qd Qc Ac","4s 5s 8s 2h 5h 6h Jh 7d Ad 5c 7c 8c Kc","7s Ts 7h 8h 9h Kh 3d Td Jd Kd 2c 4c Tc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',7,1.79873380956111645701e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',8,1.79873380957229042059e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',9,1.79873380957694530488e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',10,1.79873380958662104599e+09,'Moved','{"seat":3,"move":"bid 7","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',11,1.7987338095968317985e+09,'Moved','{"seat":3,"move":"trump d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',12,1.79873380960170221334e+09,'Moved','{"seat":3,"move":"name Ad","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',13,1.79873380961120247836e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',14,1.79873380962913489338e+09,'Moved','{"seat":0,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',15,1.79873380964100790021e+09,'Moved','{"seat":1,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',16,1.7987338096486680508e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',17,1.79873380965277266502e+09,'Moved','{"seat":2,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',18,1.79873380965503406529e+09,'Moved','{"seat":3,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',19,1.79873380967706465718e+09,'Moved','{"seat":0,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',20,1.79873380968892955782e+09,'Moved','{"seat":1,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',21,1.7987338096968092918e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',22,1.79873380971801018713e+09,'Moved','{"seat":0,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',23,1.79873380973232889178e+09,'Moved','{"seat":1,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',24,1.79873380974083662033e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',25,1.79873380974471139912e+09,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',26,1.79873380975306439407e+09,'Moved','{"seat":0,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',27,1.79873380976444768907e+09,'Moved','{"seat":1,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',28,1.79873380977275848383e+09,'Moved','{"seat":2,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',29,1.79873380977690100674e+09,'Moved','{"seat":3,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',30,1.79873380978499126437e+09,'Moved','{"seat":0,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',31,1.79873380979607605935e+09,'Moved','{"seat":1,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',32,1.79873380980489730833e+09,'Moved','{"seat":2,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',33,1.79873380981359434131e+09,'Moved','{"seat":2,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',34,1.79873380982975721357e+09,'Moved','{"seat":3,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',35,1.79873380985411977775e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',36,1.79873380986912631985e+09,'Moved','{"seat":1,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',37,1.79873380988890886307e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',38,1798733809.90505,'Moved','{"seat":1,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',39,1.79873380990874624256e+09,'Moved','{"seat":2,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',40,1.79873380991315555575e+09,'Moved','{"seat":3,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',41,1.79873380991677165033e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',42,1.79873380992521667478e+09,'Moved','{"seat":3,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',43,1.79873380993708586691e+09,'Moved','{"seat":0,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',44,1.79873380994647836684e+09,'Moved','{"seat":1,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',45,1.79873380996830391879e+09,'Moved','{"seat":1,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',46,1.79873380998083901407e+09,'Moved','{"seat":2,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',47,1.79873380998472476004e+09,'Moved','{"seat":3,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',48,1.79873381000698566436e+09,'Moved','{"seat":0,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',49,1798733810.02523,'Moved','{"seat":1,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',50,1.7987338100327708721e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',51,1.79873381003665566441e+09,'Moved','{"seat":3,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',52,1.79873381005304408073e+09,'Moved','{"seat":0,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',53,1.79873381006487226491e+09,'Moved','{"seat":1,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',54,1.79873381007267785073e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',55,1.79873381007680583007e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',56,1.79873381010110521319e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',57,1.79873381011660742759e+09,'Moved','{"seat":1,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',58,1.79873381012470936772e+09,'Moved','{"seat":2,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',59,1.79873381013342285156e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',60,1.79873381014601206777e+09,'Moved','{"seat":0,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',61,1.79873381015517330174e+09,'Moved','{"seat":2,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',62,1.7987338101653807163e+09,'Moved','{"seat":3,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',63,1.79873381018610882758e+09,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',64,1.79873381020087051394e+09,'Moved','{"seat":1,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',65,1.79873381023004674916e+09,'CardsDealt','{"hands":["2s 8s Qs Ks 5h 7h Th Kh Ah 8d Td Jc Kc","4s 7s 9s Ts Js 2h Qh 7d 9d Kd 2c 3c Ac","3s 5s As 4h 6h 9h 5d 6d Ad 5c 6c 9c Qc","6s 3h 8h Jh 2d 3d 4d Jd Qd 4c 7c 8c Tc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',66,1.79873381025557637215e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',67,1.79873381026096439364e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',68,1.79873381026489472392e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',69,1.79873381027725982666e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',70,1.79873381030110192305e+09,'CardsDealt','{"hands":["3s 5s 7s Ks As Th 2d 3d 4d Ad 3c 5c 8c","9s Js 2h 3h 8h Kh Ah 8d Td Jd Kd 2c 4c","4s Ts 4h 5h 9h Jh 5d 6d 7d 9d 6c Qc Kc","2s 6s 8s Qs 6h 7h Qh Qd 7c 9c Tc Jc Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',71,1.79873381031779956814e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',72,1.79873381032091522215e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',73,1.79873381032801032061e+09,'Moved','{"seat":3,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',74,1.79873381035025501251e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',75,1.798733810356549263e+09,'Moved','{"seat":3,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',76,1.79873381036157751079e+09,'Moved','{"seat":3,"move":"name Kc","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',77,1.79873381036528944961e+09,'Moved','{"seat":3,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',78,1.79873381037810301779e+09,'Moved','{"seat":0,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',79,1.79873381038907575613e+09,'Moved','{"seat":1,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',80,1.79873381040080714226e+09,'Moved','{"seat":2,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',81,1.7987338104064474106e+09,'Moved','{"seat":2,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',82,1798733810.41361,'Moved','{"seat":3,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',83,1.79873381043297624589e+09,'Moved','{"seat":0,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',84,1.79873381044487643237e+09,'Moved','{"seat":1,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',85,1.79873381044875335697e+09,'Moved','{"seat":2,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',86,1.79873381045666909218e+09,'Moved','{"seat":3,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',87,1.79873381047862267493e+09,'Moved','{"seat":0,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',88,1.79873381049396347994e+09,'Moved','{"seat":1,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',89,1.79873381049686622626e+09,'Moved','{"seat":3,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',90,1.79873381051297044751e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',91,1.7987338105213007927e+09,'Moved','{"seat":1,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',92,1.79873381052471208573e+09,'Moved','{"seat":2,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',93,1.79873381053286075597e+09,'Moved','{"seat":3,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',94,1.79873381055394625663e+09,'Moved','{"seat":0,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',95,1.79873381056253647805e+09,'Moved','{"seat":1,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',96,1.79873381056875109671e+09,'Moved','{"seat":2,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',97,1.79873381058613967891e+09,'Moved','{"seat":0,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',98,1.7987338105944681168e+09,'Moved','{"seat":1,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',99,1.79873381060064482686e+09,'Moved','{"seat":2,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',100,1.79873381060525417331e+09,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',101,1.79873381060686731336e+09,'Moved','{"seat":3,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',102,1.7987338106299405098e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',103,1.798733810645386219e+09,'Moved','{"seat":1,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',104,1.7987338106526579857e+09,'Moved','{"seat":2,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',105,1.79873381066758298869e+09,'Moved','{"seat":1,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',106,1.79873381067276287082e+09,'Moved','{"seat":2,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',107,1.79873381067731261248e+09,'Moved','{"seat":3,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',108,1798733810.68899,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',109,1.79873381070101475711e+09,'Moved','{"seat":1,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',110,1.79873381070477890973e+09,'Moved','{"seat":2,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',111,1.79873381071269845959e+09,'Moved','{"seat":3,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',112,1.79873381073211383819e+09,'Moved','{"seat":0,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',113,1.79873381073678040506e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',114,1.79873381075464940071e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',115,1.79873381076259756085e+09,'Moved','{"seat":1,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',116,1.79873381076903653139e+09,'Moved','{"seat":2,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',117,1.79873381078584885593e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',118,1.79873381079707026484e+09,'Moved','{"seat":0,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',119,1.79873381080892038351e+09,'Moved','{"seat":1,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',120,1.7987338108166058063e+09,'Moved','{"seat":2,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',121,1.79873381082907819747e+09,'Moved','{"seat":0,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',122,1.79873381083686709408e+09,'Moved','{"seat":1,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',123,1.79873381084066224101e+09,'Moved','{"seat":2,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',124,1.79873381084705281258e+09,'Moved','{"seat":3,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',125,1.79873381085435700421e+09,'Moved','{"seat":3,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',126,1.79873381086569118498e+09,'Moved','{"seat":0,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',127,1.7987338108739440441e+09,'Moved','{"seat":1,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',128,1.79873381087659597399e+09,'Moved','{"seat":2,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',129,1.79873381090179467207e+09,'CardsDealt','{"hands":["3s 5s 6s 8h Th 2d 7d 9d Ad 2c 8c 9c Qc","2s 7s 9s Qs As 5h 9h Jh Qh 5d 3c 7c Tc","4s 3h 6h 7h Kh 4d Td Jd Qd 5c 6c Jc Ac","8s Ts Js Ks 2h 4h Ah 3d 6d 8d Kd 4c Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',130,1.79873381091311740874e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',131,1.79873381091679978367e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',132,1.79873381093285155296e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',133,1.79873381094082093233e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',134,1.79873381094485759734e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',135,1.7987338109526901245e+09,'Moved','{"seat":3,"move":"trump s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',136,1.79873381096145796773e+09,'Moved','{"seat":3,"move":"name As","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',137,1.79873381096463203429e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',138,1.79873381098043322564e+09,'Moved','{"seat":0,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',139,1.79873381098956298829e+09,'Moved','{"seat":1,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',140,1.79873381099258399006e+09,'Moved','{"seat":2,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',141,1.79873381100883293149e+09,'Moved','{"seat":1,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',142,1.79873381101269483569e+09,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',143,1.79873381101665711398e+09,'Moved','{"seat":3,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',144,1798733811.03691,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',145,1.79873381104069399831e+09,'Moved','{"seat":3,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',146,1.79873381105654239655e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',147,1.79873381106684660912e+09,'Moved','{"seat":1,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',148,1.79873381107661914823e+09,'Moved','{"seat":2,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',149,1.79873381109069824211e+09,'Moved','{"seat":1,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',150,1.79873381109681940081e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',151,1.79873381110062336924e+09,'Moved','{"seat":3,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',152,1.7987338111121788025e+09,'Moved','{"seat":0,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',153,1.79873381111785960199e+09,'Moved','{"seat":3,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',154,1.79873381113700056077e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',155,1.79873381114883708949e+09,'Moved','{"seat":1,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',156,1.79873381115272831919e+09,'Moved','{"seat":2,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',157,1.79873381115917396547e+09,'Moved','{"seat":3,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',158,1.79873381117847442626e+09,'Moved','{"seat":0,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',159,1.79873381118971681596e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',160,1.79873381119663882255e+09,'Moved','{"seat":2,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',161,1.79873381120071887968e+09,'Moved','{"seat":2,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',162,1.79873381120854687695e+09,'Moved','{"seat":3,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',163,1.79873381121833181379e+09,'Moved','{"seat":0,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',164,1.79873381123037886621e+09,'Moved','{"seat":1,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',165,1.79873381123683404926e+09,'Moved','{"seat":2,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',166,1.79873381124069237711e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',167,1.79873381126231265069e+09,'Moved','{"seat":0,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',168,1.79873381127705597878e+09,'Moved','{"seat":1,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',169,1.79873381129650688169e+09,'Moved','{"seat":0,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',170,1.79873381130807495119e+09,'Moved','{"seat":1,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',171,1.79873381131674122809e+09,'Moved','{"seat":2,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',172,1.79873381132062172887e+09,'Moved','{"seat":3,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',173,1.79873381133069610597e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',174,1798733811.34602,'Moved','{"seat":0,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',175,1.79873381135408926013e+09,'Moved','{"seat":1,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',176,1.79873381135797739027e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',177,1.79873381136851382255e+09,'Moved','{"seat":2,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',178,1.79873381137453603739e+09,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',179,1.79873381138526511197e+09,'Moved','{"seat":0,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',180,1.79873381140040397639e+09,'Moved','{"seat":1,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',181,1.79873381140824794774e+09,'Moved','{"seat":2,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',182,1.79873381141725563999e+09,'Moved','{"seat":3,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',183,1.7987338114326884746e+09,'Moved','{"seat":0,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',184,1.79873381144416117673e+09,'Claimed','{"seat":1,"moves":["play Qh","play 2s","play Qd","play 8d","play 9d"]}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',185,1.79873381147749423982e+09,'CardsDealt','{"hands":["2s 4s 5s 6s Js 2h 4h 9h Th Ah 5d 6d 2c","7s 9s Ks 6h Jh Qh 3d 9d Td Qd 5c Tc Jc","8s Ts Qs 3h 5h 7h 8h 8d Ad 6c 7c 9c Ac","3s As Kh 2d 4d 7d Jd Kd 3c 4c 8c Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',186,1.79873381148900151251e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',187,1.79873381149871611594e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',188,1.79873381151455903051e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',189,1.79873381151879239078e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',190,1.79873381152593564986e+09,'Moved','{"seat":3,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',191,1.79873381153673768048e+09,'Moved','{"seat":3,"move":"name Ac","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',192,1.79873381153866910937e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',193,1.79873381155681538582e+09,'Moved','{"seat":0,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',194,1.79873381156808304784e+09,'Moved','{"seat":1,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',195,1.79873381158051967622e+09,'Moved','{"seat":2,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',196,1.79873381158468556399e+09,'Moved','{"seat":2,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',197,1.79873381158738446239e+09,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',198,1.79873381160480952257e+09,'Moved','{"seat":0,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',199,1.79873381161629676818e+09,'Moved','{"seat":1,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',200,1.79873381162460398673e+09,'Moved','{"seat":3,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',201,1.79873381163389205929e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',202,1.79873381164881396298e+09,'Moved','{"seat":1,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',203,1.79873381165270280839e+09,'Moved','{"seat":2,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',204,1.79873381165667414662e+09,'Moved','{"seat":3,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',205,1.79873381166168808936e+09,'Moved','{"seat":0,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',206,1.79873381167779159547e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',207,1.7987338116846971512e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',208,1.79873381169118213649e+09,'Moved','{"seat":3,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',209,1.79873381170864486697e+09,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',210,1.79873381171756291383e+09,'Moved','{"seat":1,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',211,1.79873381172499346731e+09,'Moved','{"seat":2,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',212,1.79873381173681211472e+09,'Moved','{"seat":3,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',213,1.79873381175753378866e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',214,1.79873381176481771472e+09,'Moved','{"seat":1,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',215,1798733811.76614,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',216,1.7987338117826797962e+09,'Moved','{"seat":3,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',217,1.79873381180153846733e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',218,1.79873381180880403517e+09,'Moved','{"seat":1,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',219,1.79873381181273436541e+09,'Moved','{"seat":2,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',220,1.79873381182910084723e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',221,1.79873381183271503444e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',222,1.79873381185287475585e+09,'Moved','{"seat":0,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',223,1.79873381185930871959e+09,'Moved','{"seat":1,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',224,1.79873381186480021474e+09,'Moved','{"seat":2,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',225,1.7987338118687052727e+09,'Moved','{"seat":3,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',226,1.79873381188878726961e+09,'Moved','{"seat":0,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',227,1.79873381189902544017e+09,'Moved','{"seat":1,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',228,1.79873381190900254256e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',229,1.79873381191827678678e+09,'Moved','{"seat":0,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',230,1.79873381193065094946e+09,'Moved','{"seat":1,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',231,1.79873381193664622305e+09,'Moved','{"seat":2,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',232,1.79873381194476604462e+09,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',233,1.79873381196485805514e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',234,1798733811.97109,'Moved','{"seat":1,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',235,1.79873381197668361659e+09,'Moved','{"seat":2,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',236,1.79873381198194789891e+09,'Moved','{"seat":3,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',237,1.79873381200090956683e+09,'Moved','{"seat":0,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',238,1.79873381201677489281e+09,'Moved','{"seat":1,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',239,1.79873381201949048046e+09,'Moved','{"seat":2,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',240,1.79873381203307938572e+09,'Moved','{"seat":1,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',241,1.79873381203662633894e+09,'Moved','{"seat":2,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',242,1.79873381204106545447e+09,'Moved','{"seat":3,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',243,1.79873381205372333529e+09,'Moved','{"seat":0,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',244,1.79873381208166098596e+09,'CardsDealt','{"hands":["7s 8s Qs Ks As 6h 8h 4d 5d 6d 9d 7c 9c","2s 5s 2h 3h Th Kh 3d 7d 8d Qd Kd 3c 5c","9s 4h 5h 7h Ah Jd Ad 2c 4c 8c Tc Jc Ac","3s 4s 6s Ts Js 9h Jh Qh 2d Td 6c Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',245,1.7987338121003186703e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',246,1.79873381211036920549e+09,'UndoAnswered','{"seat":0,"agreed":true}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',247,1.79873381212245726581e+09,'Undone','{}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',248,1.79873381213437747959e+09,'StoodIn','{"seat":0,"how":"deal"}');
INSERT INTO "events" VALUES('BJh36iLZLtfBEmNtBpFN5A',249,1.79873381215310168264e+09,'StoodIn','{"seat":0,"how":null}');
INSERT INTO "events" VALUES('FcY4TM6DskN09oA6ZOQ2Fw',1,1.79873381496908211702e+09,'Opened','{"game":"amerikaner","rules":{"all_pass":"pass-round","redeal":"off","target":9,"max_deals":3},"start":[0,0,0,0],"levels":["strong","strong","strong","strong"],"code":"Z52HQ56","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":"A1bggsucOWcofDtaEtUxNg","evening":"y64dj54LILJSbsQTF0AJEQ","seed":"urbztD_R2IgyOgJgVzKQsWhO7KozU52qkcir3-xB94w","daily":null}');
INSERT INTO "events" VALUES('FcY4TM6DskN09oA6ZOQ2Fw',2,1.79873381496908211702e+09,'Reserved','{"seat":0,"member":"LGU_zNwGD2Ui"}');
INSERT INTO "events" VALUES('FcY4TM6DskN09oA6ZOQ2Fw',3,1.79873381501749777795e+09,'Seated','{"seat":0,"name":"Dag","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":"LGU_zNwGD2Ui"}');
INSERT INTO "events" VALUES('FcY4TM6DskN09oA6ZOQ2Fw',4,1.79873381501749777795e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('FcY4TM6DskN09oA6ZOQ2Fw',5,1.79873381501749777795e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('FcY4TM6DskN09oA6ZOQ2Fw',6,1.79873381501749777795e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('FcY4TM6DskN09oA6ZOQ2Fw',7,1.79873381501749777795e+09,'CardsDealt','{"hands":["5s 6s 9s Js As 2h 3h Jh Qh 6d Kd 4c Jc","2s 4s 7s Ts Ks 6h 9h Th Ah 4d Td Jd 6c","4h 7h 3d 5d 9d Qd Ad 2c 5c 7c 8c Tc Qc","3s 8s Qs 5h 8h Kh 2d 7d 8d 3c 9c Kc Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('G4L70KqeXnBFthce_lg9rA',1,1.79873381299245238299e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200,200],"levels":["strong",null,null,"random"],"code":"MKVFM86","clock":3600,"home_game":true,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('G4L70KqeXnBFthce_lg9rA',2,1.79873381299245238299e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('G4L70KqeXnBFthce_lg9rA',3,1.79873381299245238299e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('G4L70KqeXnBFthce_lg9rA',4,1.79873381299245238299e+09,'HostChanged','{"seat":1}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',1,1.79873381369275760653e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["strong","strong","strong","strong"],"code":null,"clock":null,"home_game":false,"barred":[],"hints":true,"practice":{"deal":1,"move":6,"dealer":3,"guided":false},"bot_names":[],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',2,1.79873381369275760653e+09,'Seated','{"seat":1,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',3,1.79873381369275760653e+09,'Seated','{"seat":0,"name":"North 2","person":null,"member":null}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',4,1.79873381369275760653e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',5,1.79873381369275760653e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',6,1.79873381369275760653e+09,'CardsDealt','{"hands":["7s 9s Ks As 2h 5h 9h Th Ah 4d 7c Jc Ac","3s 5s 8s Js 3h 5d 9d Qd Kd 2c 3c 4c Kc","2s 4s 6s Ts 7h Jh Qh Kh 2d 6d 8c 9c Tc","Qs 4h 6h 8h 3d 7d 8d Td Jd Ad 5c 6c Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',7,1.79873381369275760653e+09,'Moved','{"seat":0,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',8,1.79873381369275760653e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',9,1.79873381369275760653e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',10,1.79873381369275760653e+09,'Moved','{"seat":3,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',11,1.79873381369275760653e+09,'Moved','{"seat":3,"move":"trump d","by":"room"}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',12,1.79873381376568555831e+09,'Moved','{"seat":3,"move":"name Kd","by":"room"}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',13,1.79873381380200672149e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('H5gvMy5PlIC0rs2mossfew',14,1.79873381381290721892e+09,'Moved','{"seat":0,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('RnNCV18czFiraZPU6SURfg',1,1.79873381372411155704e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200],"levels":["casual","casual","casual"],"code":null,"clock":null,"home_game":false,"barred":[],"hints":true,"practice":{"deal":1,"move":1,"dealer":2,"guided":true},"bot_names":[],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('RnNCV18czFiraZPU6SURfg',2,1.79873381372411155704e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('RnNCV18czFiraZPU6SURfg',3,1.79873381372411155704e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('RnNCV18czFiraZPU6SURfg',4,1.79873381372411155704e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('RnNCV18czFiraZPU6SURfg',5,1.79873381372411155704e+09,'CardsDealt','{"hands":["9c Ac Jc 7c Qc","Kh Ks 8d Kd 8h","Td 9h 7s Js 7d"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',1,1.79873381384927773481e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"G3CPHKJ","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',2,1.79873381384927773481e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',3,1.79873381385993289949e+09,'Seated','{"seat":1,"name":"Former player","person":"forgotten-a81ea9cb1e6e49179ede5ef2afda37e0f595926fe4eb4c50660c4d","member":null}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',4,1.79873381387795662879e+09,'Erased','{"notice":false}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',5,1.79873381387795662879e+09,'Left','{"seat":1,"removed":false}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',6,1.79873381387795662879e+09,'Erased','{"notice":true}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',7,1.79873381398266577717e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',8,1.79873381398266577717e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',9,1.79873381398266577717e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',10,1.79873381398266577717e+09,'CardsDealt','{"hands":["8s Ts Qs As 5h 7h Th 5d 9d Jd Qd 5c 8c","5s 9s Ks 4h 6h Qh Kh 2d Kd 6c 7c Qc Kc","2s Js 3h Jh Ah 3d 4d 7d 8d Td 3c 4c Jc","3s 4s 6s 7s 2h 8h 9h 6d Ad 2c 9c Tc Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',11,1.79873381400606083867e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',12,1.79873381401289105419e+09,'Moved','{"seat":1,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',13,1.79873381401560425755e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',14,1.79873381402475476268e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',15,1.79873381403257799147e+09,'Moved','{"seat":1,"move":"trump h","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',16,1.79873381404116797449e+09,'Moved','{"seat":1,"move":"name Ah","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',17,1.79873381404463624951e+09,'Moved','{"seat":1,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',18,1.79873381405250597001e+09,'Moved','{"seat":2,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',19,1.79873381405420756343e+09,'Moved','{"seat":3,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',20,1.79873381407484126087e+09,'Moved','{"seat":0,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',21,1.79873381407659459112e+09,'Moved','{"seat":2,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',22,1.79873381408519911767e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',23,1.79873381409515094753e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',24,1.79873381410859417917e+09,'Moved','{"seat":1,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',25,1.79873381411271142955e+09,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',26,1.79873381411528611177e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',27,1.79873381413792157168e+09,'Moved','{"seat":0,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',28,1.79873381414069652556e+09,'Moved','{"seat":1,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',29,1.79873381414485859872e+09,'Moved','{"seat":1,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',30,1.79873381415278029444e+09,'Moved','{"seat":2,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',31,1.79873381415670585627e+09,'Moved','{"seat":3,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',32,1.79873381416635227201e+09,'Moved','{"seat":0,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',33,1.79873381417665123942e+09,'Moved','{"seat":3,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',34,1.79873381418885850907e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',35,1.79873381419677782055e+09,'Moved','{"seat":1,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',36,1.79873381420238947865e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',37,1.79873381420883822435e+09,'Moved','{"seat":3,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',38,1.79873381422237586975e+09,'Moved','{"seat":0,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',39,1.79873381422887587549e+09,'Moved','{"seat":1,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',40,1.79873381423347210878e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',41,1.79873381424670147898e+09,'Moved','{"seat":0,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',42,1.79873381425280261039e+09,'Moved','{"seat":1,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',43,1.79873381425669455523e+09,'Moved','{"seat":2,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',44,1.79873381426156187055e+09,'Moved','{"seat":3,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',45,1.79873381426927495007e+09,'Moved','{"seat":1,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',46,1.79873381427557420732e+09,'Moved','{"seat":2,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',47,1.7987338142806997299e+09,'Moved','{"seat":3,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',48,1.79873381429382491109e+09,'Moved','{"seat":0,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',49,1.79873381429676508901e+09,'Moved','{"seat":1,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',50,1.79873381430070662491e+09,'Moved','{"seat":2,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',51,1.7987338143092832565e+09,'Moved','{"seat":3,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',52,1.79873381432280111317e+09,'Moved','{"seat":0,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',53,1.79873381432892417907e+09,'Moved','{"seat":1,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',54,1.7987338143326911926e+09,'Moved','{"seat":2,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',55,1.79873381434214210509e+09,'Moved','{"seat":3,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',56,1798733814.36166,'Moved','{"seat":0,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',57,1.79873381436477255816e+09,'Moved','{"seat":2,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',58,1.79873381436870741841e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',59,1.79873381439060044291e+09,'Moved','{"seat":0,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',60,1.7987338143967978954e+09,'Moved','{"seat":1,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',61,1.79873381440075278282e+09,'Moved','{"seat":1,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',62,1.79873381440860676764e+09,'Moved','{"seat":2,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',63,1.79873381441735816005e+09,'Moved','{"seat":3,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',64,1.79873381443047070504e+09,'Moved','{"seat":0,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',65,1.7987338144366557598e+09,'Moved','{"seat":1,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',66,1.79873381444062018395e+09,'Moved','{"seat":2,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',67,1.79873381444462728502e+09,'Moved','{"seat":3,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',68,1.79873381445903563497e+09,'Moved','{"seat":0,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',69,1.79873381448557448391e+09,'CardsDealt','{"hands":["3s 8s 2h 4h Th Qh 2d 3d 6d Qd 8c 9c Ac","6s 9s Ts Qs As 5h 6h Jh 9d 4c 6c 7c Jc","5s 3h 7h 9h Kh Ah 4d 5d 8d Jd Kd Tc Kc","2s 4s 7s Js Ks 8h 7d Td Ad 2c 3c 5c Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',70,1.79873381449430966381e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',71,1.79873381449686622619e+09,'Moved','{"seat":2,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('VX9QofJvHF4_YmaPK7uZUA',72,1.79873381450603246687e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('VgV5M_R6wzZezNTBEshKqg',1,1.79873380951242351532e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"B6HK7DN","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('VgV5M_R6wzZezNTBEshKqg',2,1.79873380951242351532e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',1,1.79873380708049774171e+09,'Opened','{"game":"amerikaner","rules":{"target":5},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"95RJDBQ","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',2,1.79873380708049774171e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',3,1.79873380714986205101e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',4,1.79873380718954396255e+09,'Seated','{"seat":2,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',5,1.79873380718954396255e+09,'Seated','{"seat":3,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',6,1.79873380718954396255e+09,'CardsDealt','{"hands":["8s 9s 7h Th 3d 8d 9d Td 2c 6c 7c 9c Kc","6s Ts Js Qs Ks 2h Jh Kh 4d Jd Ad Jc Qc","2s 3s 5h 6h Qh 2d 5d 7d Qd 3c 4c 8c Tc","4s 5s 7s As 3h 4h 8h 9h Ah 6d Kd 5c Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',7,1.79873380722581315037e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',8,1.79873380726176691052e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',9,1.79873380726492166519e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',10,1.79873380727287936206e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',11,1.79873380727843713757e+09,'Moved','{"seat":3,"move":"trump h","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',12,1.79873380729716324808e+09,'Moved','{"seat":3,"move":"name Kh","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',13,1.79873380731142759321e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',14,1.7987338073421378136e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',15,1.79873380735162377358e+09,'Moved','{"seat":1,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',16,1.79873380736487197871e+09,'Moved','{"seat":2,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',17,1.7987338073848190308e+09,'Moved','{"seat":1,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',18,1.79873380738954520225e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',19,1.79873380740653729436e+09,'Moved','{"seat":3,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',20,1.79873380742897200591e+09,'Moved','{"seat":0,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',21,1.79873380745130395891e+09,'Moved','{"seat":3,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',22,1798733807.47471,'Moved','{"seat":0,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',23,1.79873380749319076543e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',24,1.79873380750645732884e+09,'Moved','{"seat":2,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',25,1.7987338075256786346e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',26,1.79873380757375264174e+09,'Moved','{"seat":0,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',27,1.79873380760112237929e+09,'Moved','{"seat":1,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',28,1.79873380761689543724e+09,'Moved','{"seat":2,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',29,1.79873380763284444801e+09,'Moved','{"seat":2,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',30,1.79873380764141654972e+09,'Moved','{"seat":3,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',31,1.79873380767104911804e+09,'Moved','{"seat":0,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',32,1.79873380769366908067e+09,'Moved','{"seat":1,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',33,1.79873380769697356227e+09,'Moved','{"seat":3,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',34,1.79873380771580672265e+09,'Moved','{"seat":0,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',35,1.79873380773346757885e+09,'Moved','{"seat":1,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',36,1.79873380773683094972e+09,'Moved','{"seat":2,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',37,1.7987338077696292401e+09,'Moved','{"seat":1,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',38,1.79873380777280259131e+09,'Moved','{"seat":2,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',39,1.79873380779349207876e+09,'Moved','{"seat":3,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',40,1.79873380780525279039e+09,'Moved','{"seat":0,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',41,1.79873380781893968576e+09,'Moved','{"seat":1,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',42,1.79873380782890605923e+09,'Moved','{"seat":2,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',43,1.79873380783330535891e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',44,1.79873380784501457219e+09,'Moved','{"seat":0,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',45,1.79873380785219550131e+09,'Moved','{"seat":3,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',46,1.79873380787298631664e+09,'Moved','{"seat":0,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',47,1.79873380788486051558e+09,'Moved','{"seat":1,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',48,1.79873380789292311669e+09,'Moved','{"seat":2,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',49,1.79873380791132140158e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',50,1.79873380791679430006e+09,'Moved','{"seat":2,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',51,1.79873380792125296592e+09,'Moved','{"seat":3,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',52,1.798733807932918787e+09,'Moved','{"seat":0,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',53,1.79873380794481205939e+09,'Moved','{"seat":1,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',54,1.79873380795226621626e+09,'Moved','{"seat":2,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',55,1.79873380796595048903e+09,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',56,1.79873380797787666318e+09,'Moved','{"seat":0,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',57,1.79873380798483610155e+09,'Moved','{"seat":3,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',58,1.79873380800098967556e+09,'Moved','{"seat":0,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',59,1.79873380801683449741e+09,'Moved','{"seat":1,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',60,1.79873380802077627183e+09,'Moved','{"seat":2,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',61,1.79873380803607058522e+09,'Moved','{"seat":1,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',62,1.7987338080447456837e+09,'Moved','{"seat":2,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',63,1.79873380804868197445e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('gcRmxpCLw0SsALobzUI30g',64,1.79873380806112599366e+09,'Moved','{"seat":0,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',1,1.79873381217702913281e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200,200],"levels":["strong",null,null,null],"code":"VWRPCRB","clock":3600,"home_game":true,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',2,1.79873381217702913281e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',3,1.79873381218744587896e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',4,1.7987338122026872635e+09,'CardsDealt','{"hands":["Jd Tc 9s Th 7h","Jc Ac Kd Ts 8s","",""],"kitty":"","cash_out":[0,0,0,0],"buy_in":[200,200,0,0],"sitting_out":[],"returned":[0,0,0,0],"shared":""}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',5,1.79873381221794652936e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',6,1.79873381223354077335e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',7,1.79873381224882793421e+09,'Moved','{"seat":1,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',8,1.79873381226956391334e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',9,1.7987338122899920941e+09,'Moved','{"seat":1,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',10,1.79873381230590391162e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',11,1.79873381232571792598e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',12,1.79873381234111547467e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',13,1.79873381236087703707e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',14,1.79873381237101340286e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',15,1.79873381239723491666e+09,'CardsDealt','{"hands":["8s Qd Tc Qh Qs","8c Jc Ac Kc Jd","",""],"kitty":"","cash_out":[0,0,0,0],"buy_in":[0,0,0,0],"sitting_out":[],"returned":[0,0,0,0],"shared":""}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',16,1.79873381243278598787e+09,'Shown','{"seat":1,"deal":1}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',17,1.79873381243867659562e+09,'Said','{"seat":1,"text":"Godt spilt, \u00e8 cos\u00ec"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',18,1.79873381244781947131e+09,'ToppedUp','{"seat":1}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',19,1.79873381246191644663e+09,'Seated','{"seat":2,"name":"South","person":"c8434687a5482767b3f74ef63ed7339275021c3cc37d5840bbc10ab415dde7b1","member":null}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',20,1.79873381247316193581e+09,'SatOut','{"seat":2,"on":true}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',21,1.79873381247929501527e+09,'LevelSet','{"seat":3,"level":"random"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',22,1.79873381247929501527e+09,'Seated','{"seat":3,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',23,1.7987338124869887829e+09,'Paused','{"on":true}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',24,1.79873381249878048896e+09,'Paused','{"on":false}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',25,1.79873381252889680869e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',26,1.79873381254893231393e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',27,1.79873381257500052458e+09,'Moved','{"seat":1,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',28,1.79873381260099220275e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',29,1.79873381261694145205e+09,'Moved','{"seat":1,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',30,1.79873381264101171489e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',31,1.79873381267211627956e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',32,1.79873381268685722349e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',33,1.79873381271774744985e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',34,1798733812.72893,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',35,1.79873381275774884223e+09,'CardsDealt','{"hands":["Qs As Ac Kd 7d","7s Qc 9d Td 8d","","Qh 9s 9h 7h 7c"],"kitty":"","cash_out":[0,0,0,0],"buy_in":[0,22,200,200],"sitting_out":[2],"returned":[0,0,0,0],"shared":""}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',36,1.79873381279638147349e+09,'Left','{"seat":2,"removed":false}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',37,1.79873381280721282961e+09,'HostChanged','{"seat":1}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',38,1.79873381282496380803e+09,'Closed','{"on":true}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',39,1.79873381283641910555e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',40,1.79873381284891319274e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',41,1798733812.85684,'Moved','{"seat":3,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',42,1.79873381286905431749e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',43,1.79873381288091015815e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',44,1.79873381289902734749e+09,'Moved','{"seat":0,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',45,1.79873381291771221161e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',46,1.79873381292935895919e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',47,1.79873381294418048861e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',48,1.79873381296296334271e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',49,1.79873381297395682331e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('ofyrCH2HIQ9wEGs9e95c2g',50,1.79873381300056219096e+09,'Rematched','{"table":"G4L70KqeXnBFthce_lg9rA"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',1,1.79873380810942816738e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"9K4Z849","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',2,1.79873380810942816738e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',3,1.79873380812899088861e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',4,1.79873380813844561572e+09,'Seated','{"seat":2,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',5,1.79873380813844561572e+09,'Seated','{"seat":3,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',6,1.79873380813844561572e+09,'CardsDealt','{"hands":["2s 3s 5s Ts Js Ks 2h 5h 7h 8h Kh Kd Kc","7s Qs Qh Ah 2d 3d 5d 6d 2c 8c 9c Tc Jc","4s 6s 8s As 9h 8d 9d Td 3c 4c 5c Qc Ac","9s 3h 4h 6h Th Jh 4d 7d Jd Qd Ad 6c 7c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',7,1.79873380816120743749e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',8,1.79873380817411255834e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',9,1798733808.18511,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',10,1.79873380818950176236e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',11,1.7987338081927144528e+09,'Moved','{"seat":2,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',12,1.79873380820128893854e+09,'Moved','{"seat":2,"move":"name Kc","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',13,1.79873380820773506169e+09,'Moved','{"seat":2,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',14,1.79873380821708297736e+09,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',15,1.79873380823120379446e+09,'Moved','{"seat":0,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',16,1798733808.24622,'Moved','{"seat":1,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',17,1.7987338082707629204e+09,'Moved','{"seat":0,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',18,1.79873380829000568395e+09,'Moved','{"seat":1,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',19,1.79873380829285526268e+09,'Moved','{"seat":2,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',20,1.7987338083059689999e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',21,1.79873380831101441386e+09,'Moved','{"seat":2,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',22,1.79873380832066464421e+09,'Moved','{"seat":3,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',23,1.79873380834207940103e+09,'Moved','{"seat":0,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',24,1.7987338083589317799e+09,'Moved','{"seat":1,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',25,1.79873380836474204059e+09,'Moved','{"seat":2,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',26,1.79873380836871862411e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',27,1.79873380838495588304e+09,'Moved','{"seat":0,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',28,1.79873380839690518383e+09,'Moved','{"seat":1,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',29,1.79873380840070295335e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',30,1.7987338084087955951e+09,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',31,1.79873380843106174466e+09,'Moved','{"seat":0,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',32,1.79873380844488096235e+09,'Moved','{"seat":1,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',33,1.7987338084663512706e+09,'Moved','{"seat":1,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',34,1.79873380847280979152e+09,'Moved','{"seat":2,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',35,1.79873380848074793819e+09,'Moved','{"seat":3,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',36,1.79873380850081872935e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',37,1.79873380850316214561e+09,'Moved','{"seat":3,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',38,1.79873380852218055724e+09,'Moved','{"seat":0,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',39,1.79873380853815937044e+09,'Moved','{"seat":1,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',40,1.7987338085447826386e+09,'Moved','{"seat":2,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',41,1.7987338085584216118e+09,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',42,1.79873380858313727378e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',43,1.79873380860093402865e+09,'Moved','{"seat":1,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',44,1.79873380860322022441e+09,'Moved','{"seat":2,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',45,1.79873380861280488971e+09,'Moved','{"seat":3,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',46,1.79873380863287758834e+09,'Moved','{"seat":0,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',47,1.79873380864966559409e+09,'Moved','{"seat":1,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',48,1.7987338086563532352e+09,'Moved','{"seat":2,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',49,1.79873380866103291511e+09,'Moved','{"seat":2,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',50,1.79873380866308522222e+09,'Moved','{"seat":3,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',51,1.79873380868478226655e+09,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',52,1.79873380869652342798e+09,'Moved','{"seat":1,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',53,1.79873380871806716916e+09,'Moved','{"seat":0,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',54,1.79873380872871732713e+09,'Moved','{"seat":1,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',55,1.7987338087366287709e+09,'Moved','{"seat":2,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',56,1.79873380874065685267e+09,'Moved','{"seat":3,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',57,1.79873380875412464141e+09,'Moved','{"seat":1,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',58,1.7987338087606973648e+09,'Moved','{"seat":2,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',59,1.79873380876465559004e+09,'Moved','{"seat":3,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',60,1.79873380877361631387e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',61,1.79873380878962540628e+09,'Moved','{"seat":1,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',62,1.79873380879261231422e+09,'Moved','{"seat":2,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',63,1.79873380880107617378e+09,'Moved','{"seat":3,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',64,1.79873380881787252425e+09,'Moved','{"seat":0,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('sUDsVuqUPJzGthgmoKPZBw',65,1.79873380884177017213e+09,'CardsDealt','{"hands":["Ks 8h 2d 7d Qd 2c 3c 7c 8c Tc Jc Kc Ac","3s 4s 5s 7s 8s Js 2h 4h Th 5d 8d Jd 6c","9s As 3h 5h 7h 9h Qh Kh Ah 9d Td Kd 9c","2s 6s Ts Qs 6h Jh 3d 4d 6d Ad 4c 5c Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
CREATE TABLE ladders (
	club_id VARCHAR(32) NOT NULL, 
	season INTEGER NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (club_id, season, game)
);
INSERT INTO "ladders" VALUES('A1bggsucOWcofDtaEtUxNg',1,'amerikaner',12,'{"form":1,"matches":2,"unreadable":0,"last":[1798733814.9142733,"FmxP2gg54BMK46Y20AS90g"],"rungs":{"vVgewgMMKQT7":{"matches":1,"wins":0,"deals":1,"net":10,"called":1,"made":1,"rating":[1539.236501838778,96.95397681510252],"rated":1,"recent":[[2,5,false,39.23650183877794]]},"q5FTTdDd4ohD":{"matches":1,"wins":1,"deals":1,"net":10,"called":0,"made":0,"rating":[1578.4730036775559,96.95397681510252],"rated":1,"recent":[[1,5,true,78.47300367755588]]},"5pUWY_Rd8HJN":{"matches":1,"wins":0,"deals":1,"net":2,"called":0,"made":0,"rating":[1500.0,96.95397681510252],"rated":1,"recent":[[3,5,false,0.0]]},"LGU_zNwGD2Ui":{"matches":1,"wins":0,"deals":1,"net":1,"called":0,"made":0,"rating":[1441.1452472418332,96.95397681510252],"rated":1,"recent":[[4,5,false,-58.854752758166796]]},"y5P0uwTNUm31":{"matches":1,"wins":0,"deals":1,"net":1,"called":0,"made":0,"rating":[1441.1452472418332,96.95397681510252],"rated":1,"recent":[[4,5,false,-58.854752758166796]]},"KhhShG4Tu67T":{"matches":1,"wins":0,"deals":0,"net":3,"called":0,"made":0,"rating":[1500.0,100.0],"rated":0,"recent":[[2,2,false,null]]}}}');
CREATE TABLE leavers (
	table_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "leavers" VALUES('ofyrCH2HIQ9wEGs9e95c2g','c8434687a5482767b3f74ef63ed7339275021c3cc37d5840bbc10ab415dde7b1');
CREATE TABLE listings (
	table_id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	at FLOAT NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	UNIQUE (code)
);
INSERT INTO "listings" VALUES('gcRmxpCLw0SsALobzUI30g','95RJDBQ',1.79873380806112599366e+09,'{"id": "gcRmxpCLw0SsALobzUI30g", "game": "amerikaner", "status": "over", "deal": 1, "players": ["North", "East", "Fox", "Otter"], "at": 1798733808.061126, "practice": false}');
INSERT INTO "listings" VALUES('sUDsVuqUPJzGthgmoKPZBw','9K4Z849',1.79873380884177017213e+09,'{"id": "sUDsVuqUPJzGthgmoKPZBw", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["North", "East", "Fox", "Otter"], "at": 1798733808.8417702, "practice": false}');
INSERT INTO "listings" VALUES('B0OsTWSC712tIWrVvNNzSQ','TG8V7PS',1.79873380919358539578e+09,'{"id": "B0OsTWSC712tIWrVvNNzSQ", "game": "americana", "status": "over", "deal": 1, "players": ["North", "East"], "at": 1798733809.1935854, "practice": false}');
INSERT INTO "listings" VALUES('7bOCI63GdFmUryBDAg0U-g','B4Q2JPP',1.79873380946844744687e+09,'{"id": "7bOCI63GdFmUryBDAg0U-g", "game": "americana", "status": "playing", "deal": 2, "players": ["North", "East"], "at": 1798733809.4684474, "practice": false}');
INSERT INTO "listings" VALUES('VgV5M_R6wzZezNTBEshKqg','B6HK7DN',1.79873380951242351532e+09,'{"id": "VgV5M_R6wzZezNTBEshKqg", "game": "amerikaner", "status": "waiting", "deal": 0, "players": ["North"], "at": 1798733809.5124235, "practice": false}');
INSERT INTO "listings" VALUES('BJh36iLZLtfBEmNtBpFN5A','M7J2VWD',1.79873381215310168264e+09,'{"id": "BJh36iLZLtfBEmNtBpFN5A", "game": "amerikaner", "status": "playing", "deal": 6, "players": ["North", "East", "Fox", "Otter"], "at": 1798733812.1531017, "practice": false}');
INSERT INTO "listings" VALUES('ofyrCH2HIQ9wEGs9e95c2g','VWRPCRB',1.79873381300056219096e+09,'{"id": "ofyrCH2HIQ9wEGs9e95c2g", "game": "americana", "status": "over", "deal": 3, "players": ["North", "East", "Fox"], "at": 1798733813.0005622, "practice": false}');
INSERT INTO "listings" VALUES('G4L70KqeXnBFthce_lg9rA','MKVFM86',1.79873381299245238299e+09,'{"id": "G4L70KqeXnBFthce_lg9rA", "game": "americana", "status": "waiting", "deal": 0, "players": ["North", "East"], "at": 1798733812.9924524, "practice": false}');
INSERT INTO "listings" VALUES('8fdScK0NplXBZEc0NHWvVg','74KWCJ7',1.79873381363573408122e+09,'{"id": "8fdScK0NplXBZEc0NHWvVg", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["North", "Fox", "Otter", "Lynx"], "at": 1798733813.635734, "practice": false}');
INSERT INTO "listings" VALUES('H5gvMy5PlIC0rs2mossfew','H5gvMy5PlIC0rs2m',1.79873381369275760653e+09,'{"id": "H5gvMy5PlIC0rs2mossfew", "game": "amerikaner", "status": "playing", "deal": 1, "players": ["North 2", "North", "Otter", "Lynx"], "at": 1798733813.6927576, "practice": true}');
INSERT INTO "listings" VALUES('RnNCV18czFiraZPU6SURfg','RnNCV18czFiraZPU',1.79873381372411155704e+09,'{"id": "RnNCV18czFiraZPU6SURfg", "game": "americana", "status": "playing", "deal": 1, "players": ["North", "Fox", "Otter"], "at": 1798733813.7241116, "practice": true}');
INSERT INTO "listings" VALUES('VX9QofJvHF4_YmaPK7uZUA','G3CPHKJ',1.79873381448557448391e+09,'{"id": "VX9QofJvHF4_YmaPK7uZUA", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["North", "Fox", "Otter", "Lynx"], "at": 1798733814.4855745, "practice": false}');
INSERT INTO "listings" VALUES('FcY4TM6DskN09oA6ZOQ2Fw','Z52HQ56',1.79873381501749777795e+09,'{"id": "FcY4TM6DskN09oA6ZOQ2Fw", "game": "amerikaner", "status": "playing", "deal": 1, "players": ["Dag", "Fox", "Otter", "Lynx"], "at": 1798733815.0174978, "practice": false}');
INSERT INTO "listings" VALUES('3pccJtdr3TtVPtnH_3vWoQ','QVXZRV4',1.79873381582868742943e+09,'{"id": "3pccJtdr3TtVPtnH_3vWoQ", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["Anna", "Fox", "Otter", "Lynx"], "at": 1798733815.8286874, "practice": false}');
INSERT INTO "listings" VALUES('2kBBoeMxVa-4rj8CfTIMvg','2kBBoeMxVa-4rj8C',1.79873381685349702837e+09,'{"id": "2kBBoeMxVa-4rj8CfTIMvg", "game": "americana", "status": "over", "deal": 2, "players": ["North", "Fox", "Otter", "Lynx"], "at": 1798733816.853497, "practice": false, "daily": "2026-12-31"}');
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
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m105c18ddcd66','amerikaner','defence','[[{},[0,0,0,0],3,["8sTsQsAs5h7hTh5d9dJdQd5c8c","5s9sKs4h6hQhKh2dKd6c7cQcKc","2sJs3hJhAh3d4d7d8dTd3c4cJc","3s4s6s7s2h8h9h6dAd2c9cTcAc"],"","",["pass","bid 8","pass","pass","trump h","name Ah","play 4h","play Ah","play 2h"]],[["play 5h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 7h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381788604140281e+09,NULL,1.79873381788604140281e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','madb80169e73e','amerikaner','defence','[[{},[0,0,0,0],3,["8sTsQsAs5h7hTh5d9dJdQd5c8c","5s9sKs4h6hQhKh2dKd6c7cQcKc","2sJs3hJhAh3d4d7d8dTd3c4cJc","3s4s6s7s2h8h9h6dAd2c9cTcAc"],"","",["pass","bid 8","pass","pass","trump h","name Ah","play 4h","play Ah","play 2h","play 7h","play Jh","play 8h"]],[["play 5h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Th",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381789869070052e+09,NULL,1.79873381789869070052e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m77352f272d65','amerikaner','defence','[[{},[0,0,0,0],3,["8sTsQsAs5h7hTh5d9dJdQd5c8c","5s9sKs4h6hQhKh2dKd6c7cQcKc","2sJs3hJhAh3d4d7d8dTd3c4cJc","3s4s6s7s2h8h9h6dAd2c9cTcAc"],"","",["pass","bid 8","pass","pass","trump h","name Ah","play 4h","play Ah","play 2h","play 7h","play Jh","play 8h","play Th","play 6h","play 3h","play 9h","play 5h","play Qh","play Kc","play 3c","play Ac"]],[["play 5c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 8c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381790588641169e+09,NULL,1.79873381790588641169e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m698f870cd127','amerikaner','defence','[[{},[0,0,0,0],3,["8sTsQsAs5h7hTh5d9dJdQd5c8c","5s9sKs4h6hQhKh2dKd6c7cQcKc","2sJs3hJhAh3d4d7d8dTd3c4cJc","3s4s6s7s2h8h9h6dAd2c9cTcAc"],"","",["pass","bid 8","pass","pass","trump h","name Ah","play 4h","play Ah","play 2h","play 7h","play Jh","play 8h","play Th","play 6h","play 3h","play 9h","play 5h","play Qh","play Kc","play 3c","play Ac","play 8c","play Ad"]],[["play 5d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.7987338179119186401e+09,NULL,1.7987338179119186401e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m6d0c9c112a64','amerikaner','defence','[[{},[0,0,0,0],3,["8sTsQsAs5h7hTh5d9dJdQd5c8c","5s9sKs4h6hQhKh2dKd6c7cQcKc","2sJs3hJhAh3d4d7d8dTd3c4cJc","3s4s6s7s2h8h9h6dAd2c9cTcAc"],"","",["pass","bid 8","pass","pass","trump h","name Ah","play 4h","play Ah","play 2h","play 7h","play Jh","play 8h","play Th","play 6h","play 3h","play 9h","play 5h","play Qh","play Kc","play 3c","play Ac","play 8c","play Ad","play Qd","play 2d","play 3d","play 3s","play As","play 5s","play 2s","play 5c","play Qc","play 4c","play 2c","play Ks","play Js","play 4s"]],[["play 8s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ts",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381792537355428e+09,NULL,1.79873381792537355428e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mda7bac67689f','amerikaner','defence','[[{},[0,0,0,0],3,["8sTsQsAs5h7hTh5d9dJdQd5c8c","5s9sKs4h6hQhKh2dKd6c7cQcKc","2sJs3hJhAh3d4d7d8dTd3c4cJc","3s4s6s7s2h8h9h6dAd2c9cTcAc"],"","",["pass","bid 8","pass","pass","trump h","name Ah","play 4h","play Ah","play 2h","play 7h","play Jh","play 8h","play Th","play 6h","play 3h","play 9h","play 5h","play Qh","play Kc","play 3c","play Ac","play 8c","play Ad","play Qd","play 2d","play 3d","play 3s","play As","play 5s","play 2s","play 5c","play Qc","play 4c","play 2c","play Ks","play Js","play 4s","play Ts","play Kd","play 4d","play 6d"]],[["play 5d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381793128848072e+09,NULL,1.79873381793128848072e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md40f3f1accf9','amerikaner','last-tricks','[[{},[0,0,0,0],3,["8sTsQsAs5h7hTh5d9dJdQd5c8c","5s9sKs4h6hQhKh2dKd6c7cQcKc","2sJs3hJhAh3d4d7d8dTd3c4cJc","3s4s6s7s2h8h9h6dAd2c9cTcAc"],"","",["pass","bid 8","pass","pass","trump h","name Ah","play 4h","play Ah","play 2h","play 7h","play Jh","play 8h","play Th","play 6h","play 3h","play 9h","play 5h","play Qh","play Kc","play 3c","play Ac","play 8c","play Ad","play Qd","play 2d","play 3d","play 3s","play As","play 5s","play 2s","play 5c","play Qc","play 4c","play 2c","play Ks","play Js","play 4s","play Ts","play Kd","play 4d","play 6d","play 9d","play 6c","play Jc","play 9c","play 5d","play Td","play 6s","play Jd","play Kh","play 9s","play 7d","play 7s"]],[["play Qs",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 8s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381794082760811e+09,NULL,1.79873381794082760811e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m7344765b207b','amerikaner','trump-or-throw','[[{"target":500},[4,-3,19,6],2,["2s4s5s6sJs2h4h9hThAh5d6d2c","7s9sKs6hJhQh3d9dTdQd5cTcJc","8sTsQs3h5h7h8h8dAd6c7c9cAc","3sAsKh2d4d7dJdKd3c4c8cQcKc"],"","",["bid 9","pass","pass","pass","trump c","name Ac","play 3c","play 2c","play Tc","play Ac","play 9c","play Qc","play 2s","play Jc","play Kc"]],[["play 2h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ah",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381798819947244e+09,NULL,1.79873381798819947244e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m4563b87f6423','amerikaner','trump-or-throw','[[{"target":500},[4,-3,19,6],2,["2s4s5s6sJs2h4h9hThAh5d6d2c","7s9sKs6hJhQh3d9dTdQd5cTcJc","8sTsQs3h5h7h8h8dAd6c7c9cAc","3sAsKh2d4d7dJdKd3c4c8cQcKc"],"","",["bid 9","pass","pass","pass","trump c","name Ac","play 3c","play 2c","play Tc","play Ac","play 9c","play Qc","play 2s","play Jc","play Kc","play Ah","play 5c","play 6c","play 8c"]],[["play 2h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381800054073327e+09,NULL,1.79873381800054073327e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m0dfcea0b875c','amerikaner','defence','[[{"target":500},[4,-3,19,6],2,["2s4s5s6sJs2h4h9hThAh5d6d2c","7s9sKs6hJhQh3d9dTdQd5cTcJc","8sTsQs3h5h7h8h8dAd6c7c9cAc","3sAsKh2d4d7dJdKd3c4c8cQcKc"],"","",["bid 9","pass","pass","pass","trump c","name Ac","play 3c","play 2c","play Tc","play Ac","play 9c","play Qc","play 2s","play Jc","play Kc","play Ah","play 5c","play 6c","play 8c","play 9h","play Jh","play 7c","play As"]],[["play 4s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Js",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381800764536855e+09,NULL,1.79873381800764536855e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m073750a87c51','amerikaner','defence','[[{"target":500},[4,-3,19,6],2,["2s4s5s6sJs2h4h9hThAh5d6d2c","7s9sKs6hJhQh3d9dTdQd5cTcJc","8sTsQs3h5h7h8h8dAd6c7c9cAc","3sAsKh2d4d7dJdKd3c4c8cQcKc"],"","",["bid 9","pass","pass","pass","trump c","name Ac","play 3c","play 2c","play Tc","play Ac","play 9c","play Qc","play 2s","play Jc","play Kc","play Ah","play 5c","play 6c","play 8c","play 9h","play Jh","play 7c","play As","play Js","play 9s","play 8s","play Kh"]],[["play 2h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Th",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381801370716098e+09,NULL,1.79873381801370716098e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m7372374bd527','amerikaner','defence','[[{"target":500},[3,6,15,15],1,["3s5s6s8hTh2d7d9dAd2c8c9cQc","2s7s9sQsAs5h9hJhQh5d3c7cTc","4s3h6h7hKh4dTdJdQd5c6cJcAc","8sTsJsKs2h4hAh3d6d8dKd4cKc"],"","",["bid 8","bid 9","pass","pass","pass","trump s","name As","play 8s"]],[["play 3s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 5s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381804586601252e+09,NULL,1.79873381804586601252e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m6f82598c356f','amerikaner','trump-or-throw','[[{"target":500},[3,6,15,15],1,["3s5s6s8hTh2d7d9dAd2c8c9cQc","2s7s9sQsAs5h9hJhQh5d3c7cTc","4s3h6h7hKh4dTdJdQd5c6cJcAc","8sTsJsKs2h4hAh3d6d8dKd4cKc"],"","",["bid 8","bid 9","pass","pass","pass","trump s","name As","play 8s","play 5s","play As","play 4s","play 7s","play 3h","play Ks","play 6s","play Js","play 3s","play Qs","play 4d","play 9s","play 5c","play Ts"]],[["play 2d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381805774450303e+09,NULL,1.79873381805774450303e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m94a6a20dffbf','amerikaner','defence','[[{"target":500},[3,6,15,15],1,["3s5s6s8hTh2d7d9dAd2c8c9cQc","2s7s9sQsAs5h9hJhQh5d3c7cTc","4s3h6h7hKh4dTdJdQd5c6cJcAc","8sTsJsKs2h4hAh3d6d8dKd4cKc"],"","",["bid 8","bid 9","pass","pass","pass","trump s","name As","play 8s","play 5s","play As","play 4s","play 7s","play 3h","play Ks","play 6s","play Js","play 3s","play Qs","play 4d","play 9s","play 5c","play Ts","play 9c","play Ah"]],[["play 8h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Th",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381806309175492e+09,NULL,1.79873381806309175492e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mce4189ec2081','amerikaner','defence','[[{"target":500},[3,6,15,15],1,["3s5s6s8hTh2d7d9dAd2c8c9cQc","2s7s9sQsAs5h9hJhQh5d3c7cTc","4s3h6h7hKh4dTdJdQd5c6cJcAc","8sTsJsKs2h4hAh3d6d8dKd4cKc"],"","",["bid 8","bid 9","pass","pass","pass","trump s","name As","play 8s","play 5s","play As","play 4s","play 7s","play 3h","play Ks","play 6s","play Js","play 3s","play Qs","play 4d","play 9s","play 5c","play Ts","play 9c","play Ah","play Th","play 9h","play 6h","play 2h","play 8h","play Jh","play Kh","play Ac","play 4c","play 2c","play Tc","play Td","play Kd","play Ad","play 5d"]],[["play 2d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381807510542874e+09,NULL,1.79873381807510542874e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ma94fa86e9842','amerikaner','bidding','[[{"target":500},[1,4,7,7],0,["3s5s7sKsAsTh2d3d4dAd3c5c8c","9sJs2h3h8hKhAh8dTdJdKd2c4c","4sTs4h5h9hJh5d6d7d9d6cQcKc","2s6s8sQs6h7hQhQd7c9cTcJcAc"],"","",["pass","pass","bid 8"]],[["bid 9",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["pass",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381808880925176e+09,NULL,1.79873381808880925176e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m57b46ec46ab9','amerikaner','defence','[[{"target":500},[1,4,7,7],0,["3s5s7sKsAsTh2d3d4dAd3c5c8c","9sJs2h3h8hKhAh8dTdJdKd2c4c","4sTs4h5h9hJh5d6d7d9d6cQcKc","2s6s8sQs6h7hQhQd7c9cTcJcAc"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 7c"]],[["play 3c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 5c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381810373878476e+09,NULL,1.79873381810373878476e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mada2292c5288','amerikaner','defence','[[{"target":500},[1,4,7,7],0,["3s5s7sKsAsTh2d3d4dAd3c5c8c","9sJs2h3h8hKhAh8dTdJdKd2c4c","4sTs4h5h9hJh5d6d7d9d6cQcKc","2s6s8sQs6h7hQhQd7c9cTcJcAc"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 7c","play 5c","play 4c","play Kc","play Qc","play 9c","play 3c","play 2c","play 6c","play Tc","play 8c","play Td","play Qd"]],[["play Ad",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 4d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381812318372725e+09,NULL,1.79873381812318372725e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m136f745709df','amerikaner','defence','[[{"target":500},[1,4,7,7],0,["3s5s7sKsAsTh2d3d4dAd3c5c8c","9sJs2h3h8hKhAh8dTdJdKd2c4c","4sTs4h5h9hJh5d6d7d9d6cQcKc","2s6s8sQs6h7hQhQd7c9cTcJcAc"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 7c","play 5c","play 4c","play Kc","play Qc","play 9c","play 3c","play 2c","play 6c","play Tc","play 8c","play Td","play Qd","play 4d","play 8d","play 5d","play 2s","play As","play 9s","play 4s"]],[["play Ad",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 5s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381813439273827e+09,NULL,1.79873381813439273827e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m8530e6761229','amerikaner','trump-or-throw','[[{"target":500},[1,4,7,7],0,["3s5s7sKsAsTh2d3d4dAd3c5c8c","9sJs2h3h8hKhAh8dTdJdKd2c4c","4sTs4h5h9hJh5d6d7d9d6cQcKc","2s6s8sQs6h7hQhQd7c9cTcJcAc"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 7c","play 5c","play 4c","play Kc","play Qc","play 9c","play 3c","play 2c","play 6c","play Tc","play 8c","play Td","play Qd","play 4d","play 8d","play 5d","play 2s","play As","play 9s","play 4s","play 5s","play Js","play Ts","play Qs","play 6h","play Th","play Ah","play 4h","play Kh","play 5h","play 7h"]],[["play 2d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ks",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381814028191569e+09,NULL,1.79873381814028191569e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m0bc64079d215','amerikaner','last-tricks','[[{"target":500},[1,4,7,7],0,["3s5s7sKsAsTh2d3d4dAd3c5c8c","9sJs2h3h8hKhAh8dTdJdKd2c4c","4sTs4h5h9hJh5d6d7d9d6cQcKc","2s6s8sQs6h7hQhQd7c9cTcJcAc"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 7c","play 5c","play 4c","play Kc","play Qc","play 9c","play 3c","play 2c","play 6c","play Tc","play 8c","play Td","play Qd","play 4d","play 8d","play 5d","play 2s","play As","play 9s","play 4s","play 5s","play Js","play Ts","play Qs","play 6h","play Th","play Ah","play 4h","play Kh","play 5h","play 7h","play Ks","play 3h","play 9h","play Qh","play 2d","play 8s","play 3s","play 8h","play 6d","play 6s","play 7s","play 2h","play 7d"]],[["play Ad",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 3d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.7987338181519882679e+09,NULL,1.7987338181519882679e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m13efe99953a4','amerikaner','bidding','[[{"target":500},[1,4,7,7],0,["2s8sQsKs5h7hThKhAh8dTdJcKc","4s7s9sTsJs2hQh7d9dKd2c3cAc","3s5sAs4h6h9h5d6dAd5c6c9cQc","6s3h8hJh2d3d4dJdQd4c7c8cTc"],"","",["pass","pass","pass"]],[["bid 9",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["pass",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381815942263604e+09,NULL,1.79873381815942263604e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md6b9a487d187','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["3s6s9sJs3hAh2d8d9d3c6c9cJc","2sQsKsAs4hThQh4d5d6dQdQcAc","4s5s8s2h5h6hJh7dAd5c7c8cKc","7sTs7h8h9hKh3dTdJdKd2c4cTc"],"","",["pass","pass","pass","bid 7","trump d","name Ad","play 3d"]],[["play 2d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 8d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381817513871196e+09,NULL,1.79873381817513871196e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mc2f16d4598d1','amerikaner','trump-or-throw','[[{"target":500},[0,0,0,0],3,["3s6s9sJs3hAh2d8d9d3c6c9cJc","2sQsKsAs4hThQh4d5d6dQdQcAc","4s5s8s2h5h6hJh7dAd5c7c8cKc","7sTs7h8h9hKh3dTdJdKd2c4cTc"],"","",["pass","pass","pass","bid 7","trump d","name Ad","play 3d","play 8d","play Qd","play Ad","play 7d","play Td","play 2d","play 5d","play Kd","play 9d","play 6d","play 2h","play Jd"]],[["play 3s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 3h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381818858766559e+09,NULL,1.79873381818858766559e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m7e52bf48f94c','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["3s6s9sJs3hAh2d8d9d3c6c9cJc","2sQsKsAs4hThQh4d5d6dQdQcAc","4s5s8s2h5h6hJh7dAd5c7c8cKc","7sTs7h8h9hKh3dTdJdKd2c4cTc"],"","",["pass","pass","pass","bid 7","trump d","name Ad","play 3d","play 8d","play Qd","play Ad","play 7d","play Td","play 2d","play 5d","play Kd","play 9d","play 6d","play 2h","play Jd","play 3h","play 4d","play 4s","play 2c"]],[["play 3c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381819486665724e+09,NULL,1.79873381819486665724e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m76b5b8d379dd','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["3s6s9sJs3hAh2d8d9d3c6c9cJc","2sQsKsAs4hThQh4d5d6dQdQcAc","4s5s8s2h5h6hJh7dAd5c7c8cKc","7sTs7h8h9hKh3dTdJdKd2c4cTc"],"","",["pass","pass","pass","bid 7","trump d","name Ad","play 3d","play 8d","play Qd","play Ad","play 7d","play Td","play 2d","play 5d","play Kd","play 9d","play 6d","play 2h","play Jd","play 3h","play 4d","play 4s","play 2c","play 9c","play Qc","play Kc","play 5h","play Kh","play Ah","play Th"]],[["play 3s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381820056152348e+09,NULL,1.79873381820056152348e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m0c0175c040ca','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["3s6s9sJs3hAh2d8d9d3c6c9cJc","2sQsKsAs4hThQh4d5d6dQdQcAc","4s5s8s2h5h6hJh7dAd5c7c8cKc","7sTs7h8h9hKh3dTdJdKd2c4cTc"],"","",["pass","pass","pass","bid 7","trump d","name Ad","play 3d","play 8d","play Qd","play Ad","play 7d","play Td","play 2d","play 5d","play Kd","play 9d","play 6d","play 2h","play Jd","play 3h","play 4d","play 4s","play 2c","play 9c","play Qc","play Kc","play 5h","play Kh","play Ah","play Th","play 6s","play 2s","play 8s","play 7s","play 5c","play 4c"]],[["play 6c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Jc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381820587134368e+09,NULL,1.79873381820587134368e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m6617cc92c686','amerikaner','trump-or-throw','[[{"target":500},[0,0,0,0],3,["3s6s9sJs3hAh2d8d9d3c6c9cJc","2sQsKsAs4hThQh4d5d6dQdQcAc","4s5s8s2h5h6hJh7dAd5c7c8cKc","7sTs7h8h9hKh3dTdJdKd2c4cTc"],"","",["pass","pass","pass","bid 7","trump d","name Ad","play 3d","play 8d","play Qd","play Ad","play 7d","play Td","play 2d","play 5d","play Kd","play 9d","play 6d","play 2h","play Jd","play 3h","play 4d","play 4s","play 2c","play 9c","play Qc","play Kc","play 5h","play Kh","play Ah","play Th","play 6s","play 2s","play 8s","play 7s","play 5c","play 4c","play Jc","play Ac","play Qh","play 6h","play 7h"]],[["play 3s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.798733818211114645e+09,NULL,1.798733818211114645e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m8affd96c9729','amerikaner','last-tricks','[[{"target":500},[0,0,0,0],3,["3s6s9sJs3hAh2d8d9d3c6c9cJc","2sQsKsAs4hThQh4d5d6dQdQcAc","4s5s8s2h5h6hJh7dAd5c7c8cKc","7sTs7h8h9hKh3dTdJdKd2c4cTc"],"","",["pass","pass","pass","bid 7","trump d","name Ad","play 3d","play 8d","play Qd","play Ad","play 7d","play Td","play 2d","play 5d","play Kd","play 9d","play 6d","play 2h","play Jd","play 3h","play 4d","play 4s","play 2c","play 9c","play Qc","play Kc","play 5h","play Kh","play Ah","play Th","play 6s","play 2s","play 8s","play 7s","play 5c","play 4c","play Jc","play Ac","play Qh","play 6h","play 7h","play 6c","play Ks","play 5s","play Ts"]],[["play 3s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381821664643292e+09,NULL,1.79873381821664643292e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mbe7694855013','amerikaner','bidding','[[{},[0,0,0,0],3,["2s3s5sTsJsKs2h5h7h8hKhKdKc","7sQsQhAh2d3d5d6d2c8c9cTcJc","4s6s8sAs9h8d9dTd3c4c5cQcAc","9s3h4h6hThJh4d7dJdQdAd6c7c"],"","",[]],[["bid 9",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["pass",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381823310923574e+09,NULL,1.79873381823310923574e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mae2ebb58eafd','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["2s3s5sTsJsKs2h5h7h8hKhKdKc","7sQsQhAh2d3d5d6d2c8c9cTcJc","4s6s8sAs9h8d9dTd3c4c5cQcAc","9s3h4h6hThJh4d7dJdQdAd6c7c"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 3c","play 6c","play Kc","play Tc","play 2s","play Qs","play As","play 9s","play Ac","play 7c"]],[["play 2h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 8h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381824539113043e+09,NULL,1.79873381824539113043e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m6ce45e971b93','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["2s3s5sTsJsKs2h5h7h8hKhKdKc","7sQsQhAh2d3d5d6d2c8c9cTcJc","4s6s8sAs9h8d9dTd3c4c5cQcAc","9s3h4h6hThJh4d7dJdQdAd6c7c"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 3c","play 6c","play Kc","play Tc","play 2s","play Qs","play As","play 9s","play Ac","play 7c","play 8h","play Jc","play Qc","play 3h"]],[["play 2h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 5h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381825216197968e+09,NULL,1.79873381825216197968e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mf5e522b42f5d','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["2s3s5sTsJsKs2h5h7h8hKhKdKc","7sQsQhAh2d3d5d6d2c8c9cTcJc","4s6s8sAs9h8d9dTd3c4c5cQcAc","9s3h4h6hThJh4d7dJdQdAd6c7c"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 3c","play 6c","play Kc","play Tc","play 2s","play Qs","play As","play 9s","play Ac","play 7c","play 8h","play Jc","play Qc","play 3h","play 5h","play 8c","play 5c","play 4h"]],[["play 2h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Kh",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381825750422481e+09,NULL,1.79873381825750422481e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mdbf341d246c1','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["2s3s5sTsJsKs2h5h7h8hKhKdKc","7sQsQhAh2d3d5d6d2c8c9cTcJc","4s6s8sAs9h8d9dTd3c4c5cQcAc","9s3h4h6hThJh4d7dJdQdAd6c7c"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 3c","play 6c","play Kc","play Tc","play 2s","play Qs","play As","play 9s","play Ac","play 7c","play 8h","play Jc","play Qc","play 3h","play 5h","play 8c","play 5c","play 4h","play Kh","play 9c","play 2d","play 8d","play Ad","play Kd","play Qd"]],[["play 2h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ts",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381826298284528e+09,NULL,1.79873381826298284528e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m610fd858e8c8','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["2s3s5sTsJsKs2h5h7h8hKhKdKc","7sQsQhAh2d3d5d6d2c8c9cTcJc","4s6s8sAs9h8d9dTd3c4c5cQcAc","9s3h4h6hThJh4d7dJdQdAd6c7c"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 3c","play 6c","play Kc","play Tc","play 2s","play Qs","play As","play 9s","play Ac","play 7c","play 8h","play Jc","play Qc","play 3h","play 5h","play 8c","play 5c","play 4h","play Kh","play 9c","play 2d","play 8d","play Ad","play Kd","play Qd","play Ts","play 3d","play 9d","play Jd"]],[["play 2h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 3s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381826822018622e+09,NULL,1.79873381826822018622e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m8cc3d6341018','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["2s3s5sTsJsKs2h5h7h8hKhKdKc","7sQsQhAh2d3d5d6d2c8c9cTcJc","4s6s8sAs9h8d9dTd3c4c5cQcAc","9s3h4h6hThJh4d7dJdQdAd6c7c"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 3c","play 6c","play Kc","play Tc","play 2s","play Qs","play As","play 9s","play Ac","play 7c","play 8h","play Jc","play Qc","play 3h","play 5h","play 8c","play 5c","play 4h","play Kh","play 9c","play 2d","play 8d","play Ad","play Kd","play Qd","play Ts","play 3d","play 9d","play Jd","play 3s","play 6d","play Td","play 7d"]],[["play 2h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 7h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381827386045455e+09,NULL,1.79873381827386045455e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m3c8794399e5a','amerikaner','last-tricks','[[{},[0,0,0,0],3,["2s3s5sTsJsKs2h5h7h8hKhKdKc","7sQsQhAh2d3d5d6d2c8c9cTcJc","4s6s8sAs9h8d9dTd3c4c5cQcAc","9s3h4h6hThJh4d7dJdQdAd6c7c"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 3c","play 6c","play Kc","play Tc","play 2s","play Qs","play As","play 9s","play Ac","play 7c","play 8h","play Jc","play Qc","play 3h","play 5h","play 8c","play 5c","play 4h","play Kh","play 9c","play 2d","play 8d","play Ad","play Kd","play Qd","play Ts","play 3d","play 9d","play Jd","play 3s","play 6d","play Td","play 7d","play 7h","play 5d","play 4c","play 4s","play 6h","play Js","play 7s"]],[["play Ks",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 2h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381828476715084e+09,NULL,1.79873381828476715084e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m5d6c01821564','amerikaner','last-tricks','[[{},[0,0,0,0],3,["2s3s5sTsJsKs2h5h7h8hKhKdKc","7sQsQhAh2d3d5d6d2c8c9cTcJc","4s6s8sAs9h8d9dTd3c4c5cQcAc","9s3h4h6hThJh4d7dJdQdAd6c7c"],"","",["pass","pass","bid 8","pass","trump c","name Kc","play 3c","play 6c","play Kc","play Tc","play 2s","play Qs","play As","play 9s","play Ac","play 7c","play 8h","play Jc","play Qc","play 3h","play 5h","play 8c","play 5c","play 4h","play Kh","play 9c","play 2d","play 8d","play Ad","play Kd","play Qd","play Ts","play 3d","play 9d","play Jd","play 3s","play 6d","play Td","play 7d","play 7h","play 5d","play 4c","play 4s","play 6h","play Js","play 7s","play 2h","play Qh","play 9h","play Th","play 2c","play 6s","play Jh"]],[["play 5s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ks",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381829048228268e+09,NULL,1.79873381829048228268e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mc50421283778','amerikaner','defence','[[{"target":5},[0,0,0,0],3,["8s9s7hTh3d8d9dTd2c6c7c9cKc","6sTsJsQsKs2hJhKh4dJdAdJcQc","2s3s5h6hQh2d5d7dQd3c4c8cTc","4s5s7sAs3h4h8h9hAh6dKd5cAc"],"","",["pass","pass","pass","bid 9","trump h","name Kh","play 3h"]],[["play 7h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Th",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381830601739884e+09,NULL,1.79873381830601739884e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mb54352cf9de6','amerikaner','trump-or-throw','[[{"target":5},[0,0,0,0],3,["8s9s7hTh3d8d9dTd2c6c7c9cKc","6sTsJsQsKs2hJhKh4dJdAdJcQc","2s3s5h6hQh2d5d7dQd3c4c8cTc","4s5s7sAs3h4h8h9hAh6dKd5cAc"],"","",["pass","pass","pass","bid 9","trump h","name Kh","play 3h","play Th","play Kh","play 5h","play 6s","play 2s","play As","play 9s","play Ah","play 7h","play Jh","play 6h","play 9h"]],[["play 2c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Td",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381831449532511e+09,NULL,1.79873381831449532511e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m5aa19eaaad05','amerikaner','defence','[[{"target":5},[0,0,0,0],3,["8s9s7hTh3d8d9dTd2c6c7c9cKc","6sTsJsQsKs2hJhKh4dJdAdJcQc","2s3s5h6hQh2d5d7dQd3c4c8cTc","4s5s7sAs3h4h8h9hAh6dKd5cAc"],"","",["pass","pass","pass","bid 9","trump h","name Kh","play 3h","play Th","play Kh","play 5h","play 6s","play 2s","play As","play 9s","play Ah","play 7h","play Jh","play 6h","play 9h","play Td","play 2h","play Qh","play 3c","play Ac"]],[["play 2c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 7c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381831975555421e+09,NULL,1.79873381831975555421e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m0a12a0379c76','amerikaner','defence','[[{"target":5},[0,0,0,0],3,["8s9s7hTh3d8d9dTd2c6c7c9cKc","6sTsJsQsKs2hJhKh4dJdAdJcQc","2s3s5h6hQh2d5d7dQd3c4c8cTc","4s5s7sAs3h4h8h9hAh6dKd5cAc"],"","",["pass","pass","pass","bid 9","trump h","name Kh","play 3h","play Th","play Kh","play 5h","play 6s","play 2s","play As","play 9s","play Ah","play 7h","play Jh","play 6h","play 9h","play Td","play 2h","play Qh","play 3c","play Ac","play 7c","play Jc","play 5c"]],[["play Kc",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381832507038113e+09,NULL,1.79873381832507038113e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','me84c8819c3f1','amerikaner','defence','[[{"target":5},[0,0,0,0],3,["8s9s7hTh3d8d9dTd2c6c7c9cKc","6sTsJsQsKs2hJhKh4dJdAdJcQc","2s3s5h6hQh2d5d7dQd3c4c8cTc","4s5s7sAs3h4h8h9hAh6dKd5cAc"],"","",["pass","pass","pass","bid 9","trump h","name Kh","play 3h","play Th","play Kh","play 5h","play 6s","play 2s","play As","play 9s","play Ah","play 7h","play Jh","play 6h","play 9h","play Td","play 2h","play Qh","play 3c","play Ac","play 7c","play Jc","play 5c","play 6c","play Qc","play 4c","play Js","play 3s","play 4s","play 8s","play Jd","play Qd","play Kd"]],[["play 3d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 8d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381833026146892e+09,NULL,1.79873381833026146892e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','meff68058211c','amerikaner','defence','[[{"target":5},[0,0,0,0],3,["8s9s7hTh3d8d9dTd2c6c7c9cKc","6sTsJsQsKs2hJhKh4dJdAdJcQc","2s3s5h6hQh2d5d7dQd3c4c8cTc","4s5s7sAs3h4h8h9hAh6dKd5cAc"],"","",["pass","pass","pass","bid 9","trump h","name Kh","play 3h","play Th","play Kh","play 5h","play 6s","play 2s","play As","play 9s","play Ah","play 7h","play Jh","play 6h","play 9h","play Td","play 2h","play Qh","play 3c","play Ac","play 7c","play Jc","play 5c","play 6c","play Qc","play 4c","play Js","play 3s","play 4s","play 8s","play Jd","play Qd","play Kd","play 8d","play 6d"]],[["play 9d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 3d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381833538174626e+09,NULL,1.79873381833538174626e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m25c517b39f2a','amerikaner','last-tricks','[[{"target":5},[0,0,0,0],3,["8s9s7hTh3d8d9dTd2c6c7c9cKc","6sTsJsQsKs2hJhKh4dJdAdJcQc","2s3s5h6hQh2d5d7dQd3c4c8cTc","4s5s7sAs3h4h8h9hAh6dKd5cAc"],"","",["pass","pass","pass","bid 9","trump h","name Kh","play 3h","play Th","play Kh","play 5h","play 6s","play 2s","play As","play 9s","play Ah","play 7h","play Jh","play 6h","play 9h","play Td","play 2h","play Qh","play 3c","play Ac","play 7c","play Jc","play 5c","play 6c","play Qc","play 4c","play Js","play 3s","play 4s","play 8s","play Jd","play Qd","play Kd","play 8d","play 6d","play 3d","play Ad","play 2d","play Ts","play 5d","play 5s"]],[["play 2c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381834066963197e+09,NULL,1.79873381834066963197e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m971c470c93d5','amerikaner','last-tricks','[[{"target":5},[0,0,0,0],3,["8s9s7hTh3d8d9dTd2c6c7c9cKc","6sTsJsQsKs2hJhKh4dJdAdJcQc","2s3s5h6hQh2d5d7dQd3c4c8cTc","4s5s7sAs3h4h8h9hAh6dKd5cAc"],"","",["pass","pass","pass","bid 9","trump h","name Kh","play 3h","play Th","play Kh","play 5h","play 6s","play 2s","play As","play 9s","play Ah","play 7h","play Jh","play 6h","play 9h","play Td","play 2h","play Qh","play 3c","play Ac","play 7c","play Jc","play 5c","play 6c","play Qc","play 4c","play Js","play 3s","play 4s","play 8s","play Jd","play Qd","play Kd","play 8d","play 6d","play 3d","play Ad","play 2d","play Ts","play 5d","play 5s","play 9d","play 4d","play 7d","play 4h"]],[["play 2c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381834689617152e+09,NULL,1.79873381834689617152e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m494b36b74e4e','amerikaner','last-tricks','[[{"target":5},[0,0,0,0],3,["8s9s7hTh3d8d9dTd2c6c7c9cKc","6sTsJsQsKs2hJhKh4dJdAdJcQc","2s3s5h6hQh2d5d7dQd3c4c8cTc","4s5s7sAs3h4h8h9hAh6dKd5cAc"],"","",["pass","pass","pass","bid 9","trump h","name Kh","play 3h","play Th","play Kh","play 5h","play 6s","play 2s","play As","play 9s","play Ah","play 7h","play Jh","play 6h","play 9h","play Td","play 2h","play Qh","play 3c","play Ac","play 7c","play Jc","play 5c","play 6c","play Qc","play 4c","play Js","play 3s","play 4s","play 8s","play Jd","play Qd","play Kd","play 8d","play 6d","play 3d","play Ad","play 2d","play Ts","play 5d","play 5s","play 9d","play 4d","play 7d","play 4h","play 9c","play 7s"]],[["play 2c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Kc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79873381835251116753e+09,NULL,1.79873381835251116753e+09);
CREATE TABLE pad_followers (
	pad_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (pad_id, person)
);
INSERT INTO "pad_followers" VALUES('1Gb1nSi_bW10Tpme2410Lw','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b','{"seat": 3, "copy": null}');
INSERT INTO "pad_followers" VALUES('V_oxm0gAS_k872_5l0DJVg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','{"seat": null, "copy": null}');
CREATE TABLE pad_keepers (
	pad_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (pad_id, person)
);
INSERT INTO "pad_keepers" VALUES('1Gb1nSi_bW10Tpme2410Lw','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "pad_keepers" VALUES('Lz57bEk5-CYuaESIv4IBrA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "pad_keepers" VALUES('V_oxm0gAS_k872_5l0DJVg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
CREATE TABLE pads (
	pad_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	keeper VARCHAR(64) NOT NULL, 
	opened FLOAT NOT NULL, 
	at FLOAT NOT NULL, 
	data TEXT NOT NULL, club_id VARCHAR(32), 
	PRIMARY KEY (pad_id)
);
INSERT INTO "pads" VALUES('1Gb1nSi_bW10Tpme2410Lw',4,'e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.7987338148447730541e+09,1.79873381484477686876e+09,'{"names":["Anna","Bj\u00f8rn","Chiara","Dag","Elin"],"rules":{"target":9},"first_dealer":0,"entries":[{"kind":"contract","caller":0,"partner":1,"bid":9,"tricks":[null,null,1,0,0]}],"next":null,"offer":null,"receipts":["9126a828377a3fe1","6bcb176e24175d1d","1e8bc03b0874bb3f"],"begun":true,"start":[0,2,0,0,0],"changes":[{"kind":"seating","after":0,"joins":4,"leaves":null,"follows":3,"new":true,"dealer":null},{"kind":"adjustment","after":0,"points":[1,1,1,1,1],"note":"Sent"}]}','A1bggsucOWcofDtaEtUxNg');
INSERT INTO "pads" VALUES('Lz57bEk5-CYuaESIv4IBrA',7,'e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79873381591303205489e+09,1.79873381599684166909e+09,'{"names":["North","East","South","West","S\u00f8r\u00f8st"],"rules":{"all_pass":"pass-round"},"first_dealer":0,"entries":[{"kind":"contract","caller":0,"partner":2,"bid":8,"tricks":[null,2,null,1,1]},{"kind":"thrown-in","caller":null,"partner":null,"bid":null,"tricks":[]},{"kind":"pass-round","caller":null,"partner":null,"bid":null,"tricks":[4,3,2,0,1]},{"kind":"contract","caller":3,"partner":null,"bid":"amerikaner","tricks":[0,0,0,null,0]}],"next":"V_oxm0gAS_k872_5l0DJVg","offer":null,"receipts":["2deb7351ecfa29c4","2b1e7d45441bbbb6","a3ca931f49a48a3f","0077a82528066155","cff172bff71dc5ca"],"begun":true}',NULL);
INSERT INTO "pads" VALUES('V_oxm0gAS_k872_5l0DJVg',1,'e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79873381599681115153e+09,1.79873381599681115153e+09,'{"names":["North","East","South","West","S\u00f8r\u00f8st"],"rules":{"all_pass":"pass-round"},"first_dealer":3,"entries":[],"next":null,"offer":null,"receipts":[],"begun":false}',NULL);
CREATE TABLE players (
	person VARCHAR(64) NOT NULL, 
	name TEXT, 
	recovery_hash VARCHAR(64), 
	PRIMARY KEY (person), 
	UNIQUE (recovery_hash)
);
INSERT INTO "players" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','North','738a2285c20590d8815d74017382d53cd05505cffffca41f9fadc612300c8681');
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
INSERT INTO "puzzle_ratings" VALUES('4124538df8ce','americana',1.48242871841964961275e+03,1.47806398450366259563e+02);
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
INSERT INTO "puzzle_tries" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','4124538df8ce','americana','bet-or-check','check',1,1.79873381692455768582e+09);
CREATE TABLE records (
	record_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	at FLOAT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (record_id)
);
INSERT INTO "records" VALUES('Io2TH7ZdWJWHhAv9kugMLXgF','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79873381602028894424e+09,'format = 1
game = "amerikaner"
players = ["North", "East", "Fox", "Otter"]

[rules]
target = 5

[[deals]]
hands = [
  "8s 9s 7h Th 3d 8d 9d Td 2c 6c 7c 9c Kc",
  "6s Ts Js Qs Ks 2h Jh Kh 4d Jd Ad Jc Qc",
  "2s 3s 5h 6h Qh 2d 5d 7d Qd 3c 4c 8c Tc",
  "4s 5s 7s As 3h 4h 8h 9h Ah 6d Kd 5c Ac",
]
moves = [
  "p1 pass", "p2 pass", "p3 pass", "p4 bid 9", "p4 trump h", "p4 name Kh", "p4 play 3h",
  "p1 play Th", "p2 play Kh", "p3 play 5h", "p2 play 6s", "p3 play 2s", "p4 play As",
  "p1 play 9s", "p4 play Ah", "p1 play 7h", "p2 play Jh", "p3 play 6h", "p4 play 9h",
  "p1 play Td", "p2 play 2h", "p3 play Qh", "p3 play 3c", "p4 play Ac", "p1 play 7c",
  "p2 play Jc", "p4 play 5c", "p1 play 6c", "p2 play Qc", "p3 play 4c", "p2 play Js",
  "p3 play 3s", "p4 play 4s", "p1 play 8s", "p2 play Jd", "p3 play Qd", "p4 play Kd",
  "p1 play 8d", "p4 play 6d", "p1 play 3d", "p2 play Ad", "p3 play 2d", "p2 play Ts",
  "p3 play 5d", "p4 play 5s", "p1 play 9d", "p2 play 4d", "p3 play 7d", "p4 play 4h",
  "p1 play 9c", "p4 play 7s", "p1 play Kc", "p2 play Qs", "p3 play 8c", "p2 play Ks",
  "p3 play Tc", "p4 play 8h", "p1 play 2c",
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
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','VX9QofJvHF4_YmaPK7uZUA',1,'amerikaner',1.79873381398266577717e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','8fdScK0NplXBZEc0NHWvVg',1,'amerikaner',1.79873381305494856831e+09,'helped');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',5,'amerikaner',1.79873381147749423982e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',4,'amerikaner',1.79873381090179467207e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',3,'amerikaner',1.79873381030110192305e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',2,'amerikaner',1.79873381023004674916e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',1,'amerikaner',1.79873380954797053334e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','sUDsVuqUPJzGthgmoKPZBw',1,'amerikaner',1.79873380813844561572e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','gcRmxpCLw0SsALobzUI30g',1,'amerikaner',1.79873380718954396255e+09,'counted');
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
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','VX9QofJvHF4_YmaPK7uZUA',1,1,'amerikaner',1.79873381398266577717e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','VX9QofJvHF4_YmaPK7uZUA',1,10,'amerikaner',1.79873381398266577717e+09,'defence','defence','mistake',2.0,2.0,'play 7h','play 5h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','VX9QofJvHF4_YmaPK7uZUA',1,13,'amerikaner',1.79873381398266577717e+09,'defence','defence','mistake',2.0,2.0,'play Th','play 5h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','VX9QofJvHF4_YmaPK7uZUA',1,22,'amerikaner',1.79873381398266577717e+09,'defence','defence','mistake',2.0,2.0,'play 8c','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','VX9QofJvHF4_YmaPK7uZUA',1,24,'amerikaner',1.79873381398266577717e+09,'defence','defence','mistake',2.0,2.0,'play Qd','play 5d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','VX9QofJvHF4_YmaPK7uZUA',1,28,'amerikaner',1.79873381398266577717e+09,'defence','defence','best',0.0,0.0,'play As','play As');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','VX9QofJvHF4_YmaPK7uZUA',1,31,'amerikaner',1.79873381398266577717e+09,'defence','defence','best',0.0,0.0,'play 5c','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','VX9QofJvHF4_YmaPK7uZUA',1,38,'amerikaner',1.79873381398266577717e+09,'defence','defence','mistake',2.0,2.0,'play Ts','play 8s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','VX9QofJvHF4_YmaPK7uZUA',1,42,'amerikaner',1.79873381398266577717e+09,'defence','defence','mistake',2.0,2.0,'play 9d','play 5d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','VX9QofJvHF4_YmaPK7uZUA',1,46,'amerikaner',1.79873381398266577717e+09,'defence','last-tricks','best',0.0,0.0,'play 5d','play 5d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','VX9QofJvHF4_YmaPK7uZUA',1,54,'amerikaner',1.79873381398266577717e+09,'defence','last-tricks','mistake',2.0,2.0,'play 8s','play Qs');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',5,2,'amerikaner',1.79873381147749423982e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',5,13,'amerikaner',1.79873381147749423982e+09,'defence','trump-or-throw','best',0.0,0.0,'play 2s','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',5,16,'amerikaner',1.79873381147749423982e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Ah','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',5,20,'amerikaner',1.79873381147749423982e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 9h','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',5,24,'amerikaner',1.79873381147749423982e+09,'defence','defence','mistake',2.0,2.0,'play Js','play 4s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',5,28,'amerikaner',1.79873381147749423982e+09,'defence','defence','mistake',2.0,2.0,'play Th','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',5,32,'amerikaner',1.79873381147749423982e+09,'defence','defence','mistake',2.0,2.0,'play 6s','play 4s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',5,37,'amerikaner',1.79873381147749423982e+09,'defence','defence','mistake',2.0,2.0,'play 6d','play 5d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',5,41,'amerikaner',1.79873381147749423982e+09,'defence','defence','best',0.0,0.0,'play 2h','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',5,48,'amerikaner',1.79873381147749423982e+09,'defence','last-tricks','best',0.0,0.0,'play 4s','play 4s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',5,52,'amerikaner',1.79873381147749423982e+09,'defence','last-tricks','best',0.0,0.0,'play 4h','play 4h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',4,3,'amerikaner',1.79873381090179467207e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',4,9,'amerikaner',1.79873381090179467207e+09,'defence','defence','mistake',2.0,2.0,'play 5s','play 3s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',4,15,'amerikaner',1.79873381090179467207e+09,'defence','defence','mistake',2.0,2.0,'play 6s','play 3s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',4,23,'amerikaner',1.79873381090179467207e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 9c','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',4,25,'amerikaner',1.79873381090179467207e+09,'defence','defence','mistake',2.0,2.0,'play Th','play 8h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',4,34,'amerikaner',1.79873381090179467207e+09,'defence','defence','best',0.0,0.0,'play 2c','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',4,38,'amerikaner',1.79873381090179467207e+09,'defence','defence','best',0.0,0.0,'play Ad','play Ad');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',4,40,'amerikaner',1.79873381090179467207e+09,'defence','defence','mistake',2.0,2.0,'play Qc','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',4,45,'amerikaner',1.79873381090179467207e+09,'defence','last-tricks','best',0.0,0.0,'play 7d','play 7d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',4,54,'amerikaner',1.79873381090179467207e+09,'defence','last-tricks','best',0.0,0.0,'play 2d','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',3,4,'amerikaner',1.79873381030110192305e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 9');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',3,8,'amerikaner',1.79873381030110192305e+09,'defence','defence','mistake',2.0,2.0,'play 5c','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',3,13,'amerikaner',1.79873381030110192305e+09,'defence','defence','best',0.0,0.0,'play 3c','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',3,20,'amerikaner',1.79873381030110192305e+09,'defence','defence','mistake',2.0,2.0,'play 4d','play Ad');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',3,24,'amerikaner',1.79873381030110192305e+09,'defence','defence','mistake',2.0,2.0,'play As','play Ks');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',3,27,'amerikaner',1.79873381030110192305e+09,'defence','defence','mistake',2.0,2.0,'play 5s','play Ad');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',3,38,'amerikaner',1.79873381030110192305e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Ks','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',3,42,'amerikaner',1.79873381030110192305e+09,'defence','trump-or-throw','best',0.0,0.0,'play 2d','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',3,44,'amerikaner',1.79873381030110192305e+09,'defence','last-tricks','best',0.0,0.0,'play 3s','play 3s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',3,51,'amerikaner',1.79873381030110192305e+09,'defence','last-tricks','mistake',2.0,2.0,'play 3d','play Ad');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',2,4,'amerikaner',1.79873381023004674916e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 9');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',1,1,'amerikaner',1.79873380954797053334e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',1,8,'amerikaner',1.79873380954797053334e+09,'defence','defence','mistake',2.0,2.0,'play 8d','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',1,13,'amerikaner',1.79873380954797053334e+09,'defence','defence','best',0.0,0.0,'play 2d','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',1,20,'amerikaner',1.79873380954797053334e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 3h','play 3s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',1,24,'amerikaner',1.79873380954797053334e+09,'defence','defence','mistake',2.0,2.0,'play 9c','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',1,31,'amerikaner',1.79873380954797053334e+09,'defence','defence','mistake',2.0,2.0,'play 6s','play 3s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',1,37,'amerikaner',1.79873380954797053334e+09,'defence','defence','mistake',2.0,2.0,'play Jc','play 6c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',1,42,'amerikaner',1.79873380954797053334e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 6c','play 3s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',1,46,'amerikaner',1.79873380954797053334e+09,'defence','last-tricks','mistake',2.0,2.0,'play 9s','play 3s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',1,50,'amerikaner',1.79873380954797053334e+09,'defence','last-tricks','best',0.0,0.0,'play 3s','play 3s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','BJh36iLZLtfBEmNtBpFN5A',1,54,'amerikaner',1.79873380954797053334e+09,'defence','last-tricks','best',0.0,0.0,'play 3c','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','sUDsVuqUPJzGthgmoKPZBw',1,1,'amerikaner',1.79873380813844561572e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 9');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','sUDsVuqUPJzGthgmoKPZBw',1,11,'amerikaner',1.79873380813844561572e+09,'play','making','best',0.0,0.0,'play 2s','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','sUDsVuqUPJzGthgmoKPZBw',1,17,'amerikaner',1.79873380813844561572e+09,'play','trump-or-throw','mistake',2.0,2.0,'play 8h','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','sUDsVuqUPJzGthgmoKPZBw',1,21,'amerikaner',1.79873380813844561572e+09,'play','trump-or-throw','mistake',2.0,2.0,'play 5h','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','sUDsVuqUPJzGthgmoKPZBw',1,25,'amerikaner',1.79873380813844561572e+09,'play','trump-or-throw','mistake',2.0,2.0,'play Kh','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','sUDsVuqUPJzGthgmoKPZBw',1,32,'amerikaner',1.79873380813844561572e+09,'play','trump-or-throw','mistake',2.0,2.0,'play Ts','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','sUDsVuqUPJzGthgmoKPZBw',1,36,'amerikaner',1.79873380813844561572e+09,'play','trump-or-throw','mistake',2.0,2.0,'play 3s','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','sUDsVuqUPJzGthgmoKPZBw',1,40,'amerikaner',1.79873380813844561572e+09,'play','trump-or-throw','mistake',2.0,2.0,'play 7h','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','sUDsVuqUPJzGthgmoKPZBw',1,45,'amerikaner',1.79873380813844561572e+09,'play','last-tricks','best',0.0,0.0,'play Js','play Js');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','sUDsVuqUPJzGthgmoKPZBw',1,47,'amerikaner',1.79873380813844561572e+09,'play','last-tricks','mistake',2.0,2.0,'play 2h','play Ks');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','sUDsVuqUPJzGthgmoKPZBw',1,54,'amerikaner',1.79873380813844561572e+09,'play','last-tricks','mistake',2.0,2.0,'play Ks','play 5s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','gcRmxpCLw0SsALobzUI30g',1,1,'amerikaner',1.79873380718954396255e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','gcRmxpCLw0SsALobzUI30g',1,8,'amerikaner',1.79873380718954396255e+09,'defence','defence','mistake',2.0,2.0,'play Th','play 7h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','gcRmxpCLw0SsALobzUI30g',1,14,'amerikaner',1.79873380718954396255e+09,'defence','defence','mistake',2.0,2.0,'play 9s','play 8s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','gcRmxpCLw0SsALobzUI30g',1,20,'amerikaner',1.79873380718954396255e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Td','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','gcRmxpCLw0SsALobzUI30g',1,25,'amerikaner',1.79873380718954396255e+09,'defence','defence','mistake',2.0,2.0,'play 7c','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','gcRmxpCLw0SsALobzUI30g',1,28,'amerikaner',1.79873380718954396255e+09,'defence','defence','mistake',2.0,2.0,'play 6c','play Kc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','gcRmxpCLw0SsALobzUI30g',1,38,'amerikaner',1.79873380718954396255e+09,'defence','defence','mistake',2.0,2.0,'play 8d','play 3d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','gcRmxpCLw0SsALobzUI30g',1,40,'amerikaner',1.79873380718954396255e+09,'defence','defence','mistake',2.0,2.0,'play 3d','play 9d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','gcRmxpCLw0SsALobzUI30g',1,46,'amerikaner',1.79873380718954396255e+09,'defence','last-tricks','mistake',2.0,2.0,'play 9d','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','gcRmxpCLw0SsALobzUI30g',1,50,'amerikaner',1.79873380718954396255e+09,'defence','last-tricks','mistake',2.0,2.0,'play 9c','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','gcRmxpCLw0SsALobzUI30g',1,52,'amerikaner',1.79873380718954396255e+09,'defence','last-tricks','mistake',2.0,2.0,'play Kc','play 2c');
CREATE TABLE secrets (
	purpose VARCHAR(32) NOT NULL, 
	secret VARCHAR(64) NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "secrets" VALUES('daily','22c0d4175a450f0918daed4bc33b2a026c4f591fbc6dd93baf3bccdea790bc19');
CREATE TABLE sitters (
	table_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "sitters" VALUES('gcRmxpCLw0SsALobzUI30g','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('gcRmxpCLw0SsALobzUI30g','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('sUDsVuqUPJzGthgmoKPZBw','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('sUDsVuqUPJzGthgmoKPZBw','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('B0OsTWSC712tIWrVvNNzSQ','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('B0OsTWSC712tIWrVvNNzSQ','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('7bOCI63GdFmUryBDAg0U-g','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('7bOCI63GdFmUryBDAg0U-g','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('VgV5M_R6wzZezNTBEshKqg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('BJh36iLZLtfBEmNtBpFN5A','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('BJh36iLZLtfBEmNtBpFN5A','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('G4L70KqeXnBFthce_lg9rA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('G4L70KqeXnBFthce_lg9rA','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('ofyrCH2HIQ9wEGs9e95c2g','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('ofyrCH2HIQ9wEGs9e95c2g','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('8fdScK0NplXBZEc0NHWvVg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('H5gvMy5PlIC0rs2mossfew','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('RnNCV18czFiraZPU6SURfg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('VX9QofJvHF4_YmaPK7uZUA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('FcY4TM6DskN09oA6ZOQ2Fw','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('3pccJtdr3TtVPtnH_3vWoQ','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('2kBBoeMxVa-4rj8CfTIMvg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
CREATE TABLE solvers (
	person VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	mean FLOAT NOT NULL, 
	deviation FLOAT NOT NULL, 
	PRIMARY KEY (person, game)
);
INSERT INTO "solvers" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','americana',1.56852324411390259229e+03,1.92708329115783953966e+02);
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
COMMIT;
