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
INSERT INTO "club_changes" VALUES('Ju_xPmpxeoBx6d9wnrhaxw',10,1.79875250620389366155e+09,'{"kind":"match-added","by":"3jUA9_4l4zcI","match":"wrNhi4eSR0-g9AZ-hced5g","game":"amerikaner","date":1798752506.2011118,"after":[{"member":"OOBtJMEUb7Az","points":9,"won":true},{"member":"lA1PMYXw8gLc","points":1,"won":false}]}');
INSERT INTO "club_changes" VALUES('Ju_xPmpxeoBx6d9wnrhaxw',11,1.798752506214309454e+09,'{"kind":"match-corrected","by":"3jUA9_4l4zcI","match":"wrNhi4eSR0-g9AZ-hced5g","game":"amerikaner","date":1798752506.2011118,"before":[{"member":"OOBtJMEUb7Az","points":9,"won":true},{"member":"lA1PMYXw8gLc","points":1,"won":false}],"after":[{"member":"nI0phfZf1wN2","points":3,"won":false},{"member":null,"points":9,"won":true}],"note":"Feil"}');
CREATE TABLE club_match_players (
	club_id VARCHAR(32) NOT NULL, 
	match_id VARCHAR(32) NOT NULL, 
	player VARCHAR(64) NOT NULL, 
	PRIMARY KEY (club_id, match_id, player)
);
INSERT INTO "club_match_players" VALUES('Ju_xPmpxeoBx6d9wnrhaxw','7VNNZ2oPi88QFSZmp8Ecvg','OOBtJMEUb7Az');
INSERT INTO "club_match_players" VALUES('Ju_xPmpxeoBx6d9wnrhaxw','7VNNZ2oPi88QFSZmp8Ecvg','CU5me5Ny2t2v');
INSERT INTO "club_match_players" VALUES('Ju_xPmpxeoBx6d9wnrhaxw','7VNNZ2oPi88QFSZmp8Ecvg','uUlES_LAsqrt');
INSERT INTO "club_match_players" VALUES('Ju_xPmpxeoBx6d9wnrhaxw','7VNNZ2oPi88QFSZmp8Ecvg','Dr0X5nqdGTAM');
INSERT INTO "club_match_players" VALUES('Ju_xPmpxeoBx6d9wnrhaxw','7VNNZ2oPi88QFSZmp8Ecvg','lA1PMYXw8gLc');
INSERT INTO "club_match_players" VALUES('Ju_xPmpxeoBx6d9wnrhaxw','wrNhi4eSR0-g9AZ-hced5g','nI0phfZf1wN2');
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
INSERT INTO "club_matches" VALUES('Ju_xPmpxeoBx6d9wnrhaxw','7VNNZ2oPi88QFSZmp8Ecvg','pad','amerikaner',1.79875250617674374573e+09,NULL,NULL,'{"anna": "OOBtJMEUb7Az", "bj\u00f8rn": "CU5me5Ny2t2v", "chiara": "Dr0X5nqdGTAM", "dag": "lA1PMYXw8gLc", "elin": "uUlES_LAsqrt"}',9,1.79875250617674756052e+09,'["7VNNZ2oPi88QFSZmp8Ecvg","pad","amerikaner",false,true,1798752506.1767437,1,[["OOBtJMEUb7Az","",false,false,[9],[0,10],1,false,0,null],["CU5me5Ny2t2v","",false,true,[9],[2,12],1,false,0,null],["Dr0X5nqdGTAM","",false,false,[1],[0,2],1,false,0,null],["lA1PMYXw8gLc","",false,false,[0],[0,1],1,false,0,null],["uUlES_LAsqrt","",false,false,[0],[0,1],1,false,0,null]],[[1,0,1,9,10,true]],false,null,false,false]',NULL,0);
INSERT INTO "club_matches" VALUES('Ju_xPmpxeoBx6d9wnrhaxw','wrNhi4eSR0-g9AZ-hced5g','added','amerikaner',1.7987525062011117935e+09,NULL,NULL,NULL,10,1.7987525062011117935e+09,'["wrNhi4eSR0-g9AZ-hced5g","added","amerikaner",false,true,1798752506.2011118,0,[["OOBtJMEUb7Az","",false,true,[],[9],9,false,0,null],["lA1PMYXw8gLc","",false,false,[],[1],1,false,0,null]],[],false,null,false,false]','["wrNhi4eSR0-g9AZ-hced5g","added","amerikaner",false,true,1798752506.2011118,0,[["nI0phfZf1wN2","",false,false,[],[3],3,false,0,null],["guest gjest","Gjest",false,true,[],[9],9,false,0,null]],[],false,null,false,false]',0);
INSERT INTO "club_matches" VALUES('Ju_xPmpxeoBx6d9wnrhaxw','8mBvc7kum1xl9C2uStZJxg','table','amerikaner',1.79875250622762155533e+09,0,'8mBvc7kum1xl9C2uStZJxg',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "club_matches" VALUES('Ju_xPmpxeoBx6d9wnrhaxw','QrhhmO_68XZ-Sx8bH43XqQ','table','amerikaner',1.79875250622762155533e+09,0,'8mBvc7kum1xl9C2uStZJxg',NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE club_people (
	club_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (club_id, person)
);
INSERT INTO "club_people" VALUES('Ju_xPmpxeoBx6d9wnrhaxw','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "club_people" VALUES('Ju_xPmpxeoBx6d9wnrhaxw','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
CREATE TABLE clubs (
	club_id VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (club_id)
);
INSERT INTO "clubs" VALUES('Ju_xPmpxeoBx6d9wnrhaxw',12,'{"id":"Ju_xPmpxeoBx6d9wnrhaxw","name":"Fredagsklubben","link":"aabnqNXdDmEnmsqNHj3y6A","members":{"OOBtJMEUb7Az":{"name":"Anna","active":true,"merged_into":null},"CU5me5Ny2t2v":{"name":"Bjørn","active":true,"merged_into":null},"Dr0X5nqdGTAM":{"name":"Chiara","active":true,"merged_into":null},"lA1PMYXw8gLc":{"name":"Dag","active":true,"merged_into":null},"uUlES_LAsqrt":{"name":"Elin","active":true,"merged_into":null},"nI0phfZf1wN2":{"name":"Fabio","active":true,"merged_into":null}},"people":{"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465":{"id":"3jUA9_4l4zcI","name":"North","role":"organiser","since":1798752506.075569,"member":"OOBtJMEUb7Az","claim":null},"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b":{"id":"dzENhsfxi5KK","name":"Dag","role":"member","since":1798752506.1018798,"member":"lA1PMYXw8gLc","claim":null}},"seasons":[{"number":1,"name":"","starts":0.0}],"house_rules":{"amerikaner":{"rules":{"target":9},"stack":null}},"place_links":{},"recounts":[[11,1798752506.2011118]]}');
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
INSERT INTO "daily_tries" VALUES('americana','2026-12-31','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',0,'ICSYeatZmj4rgpIkLeo-pQ',1,1.7987525070918354988e+09,12,'{"gains":[7,5],"moves":[["bet 2","fold","fold","call","bet 2","call","check","check","bet 2","fold"],["bet 2","raise 4","fold","fold","fold"]]}');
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
INSERT INTO "devices" VALUES('b6e9b410d524704e3ec44ca9b90982ef0b7a464f2331be80e0c4ee6bea9fa97c','b6e9b410d524704e3ec44ca9b90982ef0b7a464f2331be80e0c4ee6bea9fa97c','',0.0,0.0,1.79875250586078810691e+09);
INSERT INTO "devices" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','',1.79875250605918622021e+09,1.79875250605918622021e+09,NULL);
CREATE TABLE digests (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	form INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "digests" VALUES('ZE1HzpwGrK965tnmsyYhQg',64,4,'["ZE1HzpwGrK965tnmsyYhQg","table","amerikaner",false,true,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[1],[0,1],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[2],[0,2],0,false,1,null],["bot 0","Fox",true,true,[8],[0,8],0,false,2,"casual"],["bot 1","Otter",true,true,[8],[0,8],0,false,3,"casual"]],[[1,2,3,8,10,true]],false,null,false,false]');
INSERT INTO "digests" VALUES('sorVfQ0i9ZXliV39Z38rBQ',10,4,'["sorVfQ0i9ZXliV39Z38rBQ","table","americana",false,true,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,true,[6],[6,12],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[-6],[6,0],0,false,1,null]],[],false,null,false,false]');
INSERT INTO "digests" VALUES('F57ULtEqY2I8ONgtK3ZQHA',49,4,'["F57ULtEqY2I8ONgtK3ZQHA","table","americana",true,true,0,3,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[-11,-11,-11],[0,-11,-22,-33],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,true,[11,11,12],[0,11,22,34],0,false,1,null],["bot 0","Fox",true,false,[null,null,-1],[null,null,0,-1],0,false,3,"random"]],[],false,null,false,false]');
INSERT INTO "digests" VALUES('ICSYeatZmj4rgpIkLeo-pQ',22,4,'null');
INSERT INTO "digests" VALUES('5gdfiIejfWp76mARyUE6IQ',65,4,'["5gdfiIejfWp76mARyUE6IQ","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[7],[0,7],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[4],[0,4],0,false,1,null],["bot 0","Fox",true,false,[2],[0,2],0,false,2,"casual"],["bot 1","Otter",true,false,[7],[0,7],0,false,3,"casual"]],[[1,3,0,7,7,true]],false,null,false,false]');
INSERT INTO "digests" VALUES('7Do8zGgCw-ahqqNtuyQVRg',15,4,'["7Do8zGgCw-ahqqNtuyQVRg","table","americana",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[-11],[200,189],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[11],[200,211],0,false,1,null]],[],false,null,false,false]');
INSERT INTO "digests" VALUES('8mBvc7kum1xl9C2uStZJxg',71,4,'["8mBvc7kum1xl9C2uStZJxg","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","Anna",false,false,[1],[0,1],0,false,0,null],["bot 0","Fox",true,false,[1],[0,1],0,false,1,"strong"],["bot 1","Otter",true,false,[9],[0,9],0,false,2,"strong"],["bot 2","Lynx",true,false,[9],[0,9],0,false,3,"strong"]],[[1,3,2,9,11,true]],false,"Ju_xPmpxeoBx6d9wnrhaxw",false,true]');
INSERT INTO "digests" VALUES('R3nQH6B2scwFx8iYShddpQ',15,4,'null');
INSERT INTO "digests" VALUES('SrdTYtKDN67Gj_H3s8aKGg',240,4,'["SrdTYtKDN67Gj_H3s8aKGg","table","amerikaner",false,false,0,4,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[2,-8,9,0],[0,2,-6,3,3],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[-9,5,1,1],[0,-9,-4,-3,-2],0,false,1,null],["bot 0","Fox",true,false,[-9,-8,0,9],[0,-9,-17,-17,-8],0,false,2,"casual"],["bot 1","Otter",true,false,[3,1,9,9],[0,3,4,13,22],0,false,3,"casual"]],[[1,2,1,9,8,false],[2,2,0,8,7,false],[3,3,0,9,12,true],[4,3,2,9,12,true]],false,null,false,false]');
INSERT INTO "digests" VALUES('YN0Wy7BUGojA7cpRBAPKMg',5,4,'null');
INSERT INTO "digests" VALUES('cBWjRDh2_2tOWgSfhReegA',72,4,'["cBWjRDh2_2tOWgSfhReegA","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[1],[0,1],0,false,0,null],["bot 0","Fox",true,false,[8],[0,8],0,false,1,"casual"],["bot 1","Otter",true,false,[8],[0,8],0,false,2,"casual"],["bot 2","Lynx",true,false,[2],[0,2],0,false,3,"casual"]],[[1,1,2,8,10,true]],false,null,false,false]');
INSERT INTO "digests" VALUES('vHHNnrx-kL-uoPtvisH24w',72,4,'["vHHNnrx-kL-uoPtvisH24w","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[3],[0,3],0,false,0,null],["bot 0","Fox",true,false,[1],[0,1],0,false,1,"casual"],["bot 1","Otter",true,false,[9],[0,9],0,false,2,"casual"],["bot 2","Lynx",true,false,[9],[0,9],0,false,3,"casual"]],[[1,3,2,9,9,true]],true,null,false,false]');
CREATE TABLE evenings (
	evening_id VARCHAR(32) NOT NULL, 
	club_id VARCHAR(32) NOT NULL, 
	at FLOAT NOT NULL, 
	board_key VARCHAR(32), 
	data TEXT NOT NULL, 
	PRIMARY KEY (evening_id), 
	UNIQUE (board_key)
);
INSERT INTO "evenings" VALUES('EFjIhbbB-RswcRLoKiIPaA','Ju_xPmpxeoBx6d9wnrhaxw',1.79875250622011208538e+09,NULL,'{"id":"EFjIhbbB-RswcRLoKiIPaA","club_id":"Ju_xPmpxeoBx6d9wnrhaxw","at":1798752506.220112,"version":1,"game":"amerikaner","house":{"rules":{"all_pass":"pass-round","redeal":"off","target":9,"max_deals":3},"stack":null},"kind":"table","duplicate_deals":3,"present":["OOBtJMEUb7Az","lA1PMYXw8gLc"],"rounds":[{"tables":[{"id":"8mBvc7kum1xl9C2uStZJxg","kind":"table","members":["OOBtJMEUb7Az"],"seats":4},{"id":"QrhhmO_68XZ-Sx8bH43XqQ","kind":"table","members":["lA1PMYXw8gLc"],"seats":4}]}],"board_key":null}');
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
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',1,1.7987525039283330441e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"HTJ2DST","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',2,1.7987525039283330441e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',3,1.7987525039313797951e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',4,1.79875250393380880361e+09,'Seated','{"seat":2,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',5,1.79875250393380880361e+09,'Seated','{"seat":3,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',6,1.79875250393380880361e+09,'CardsDealt','{"hands":["3s Qs As 3h 6h 7h Jh Ah 2d 5d 8d Ad Ac","5s Ts 5h 9h Th Kh 7d Td Jd 9c Jc Qc Kc","4s 6s 7s Js Ks 2h 4h 3d 4d 6d 9d 2c Tc","2s 8s 9s 8h Qh Qd Kd 3c 4c 5c 6c 7c 8c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',7,1.798752503938533783e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',8,1.7987525039433572292e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',9,1.79875250394429659845e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',10,1.79875250394568490979e+09,'Moved','{"seat":3,"move":"bid 7","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',11,1.798752503946180582e+09,'Moved','{"seat":3,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',12,1.79875250394664168351e+09,'Moved','{"seat":3,"move":"name Ac","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',13,1.79875250394761204719e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',14,1.79875250395587682724e+09,'Moved','{"seat":0,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',15,1.7987525039599955082e+09,'Moved','{"seat":1,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',16,1.79875250396089601517e+09,'Moved','{"seat":2,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',17,1.79875250396698880194e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',18,1.79875250397175216678e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',19,1.79875250397261595728e+09,'Moved','{"seat":2,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',20,1.79875250397391247747e+09,'Moved','{"seat":3,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',21,1.79875250397461152081e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',22,1.79875250397510671619e+09,'Moved','{"seat":3,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',23,1798752503.97897,'Moved','{"seat":0,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',24,1.79875250398296213146e+09,'Moved','{"seat":1,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',25,1.79875250398950934415e+09,'Moved','{"seat":0,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',26,1.79875250399373030657e+09,'Moved','{"seat":1,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',27,1.79875250399479675285e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',28,1.7987525039959342479e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',29,1.79875250400226402284e+09,'Moved','{"seat":1,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',30,1.79875250400302934641e+09,'Moved','{"seat":2,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',31,1.79875250400421237946e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',32,1.79875250400941729548e+09,'Moved','{"seat":0,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',33,1.79875250401015162465e+09,'Moved','{"seat":3,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',34,1.79875250401785850527e+09,'Moved','{"seat":0,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',35,1.79875250402759051318e+09,'Moved','{"seat":1,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',36,1.79875250402837157243e+09,'Moved','{"seat":2,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',37,1.79875250403658413882e+09,'Moved','{"seat":1,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',38,1.79875250403728556636e+09,'Moved','{"seat":2,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',39,1.79875250403839445113e+09,'Moved','{"seat":3,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',40,1798752504.04335,'Moved','{"seat":0,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',41,1.79875250404413747785e+09,'Moved','{"seat":3,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',42,1.79875250405295276641e+09,'Moved','{"seat":0,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',43,1.79875250405746293065e+09,'Moved','{"seat":1,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',44,1.79875250405828714366e+09,'Moved','{"seat":2,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',45,1.79875250406615638733e+09,'Moved','{"seat":1,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',46,1.79875250406696081157e+09,'Moved','{"seat":2,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',47,1.79875250406815719601e+09,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',48,1.79875250407311892508e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',49,1.79875250407718062397e+09,'Moved','{"seat":1,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',50,1.79875250407791090006e+09,'Moved','{"seat":2,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',51,1.79875250407922482494e+09,'Moved','{"seat":3,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',52,1.79875250408398509025e+09,'Moved','{"seat":0,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',53,1.79875250408501744271e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',54,1.79875250409292745589e+09,'Moved','{"seat":0,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',55,1.79875250409702014918e+09,'Moved','{"seat":1,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',56,1.79875250409784054753e+09,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',57,1.79875250410410261149e+09,'Moved','{"seat":0,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',58,1.79875250410860967635e+09,'Moved','{"seat":1,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',59,1.79875250410933494571e+09,'Moved','{"seat":2,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',60,1798752504.11073,'Moved','{"seat":3,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',61,1.79875250411123824116e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',62,1.79875250411566352847e+09,'Moved','{"seat":0,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',63,1.79875250411991214746e+09,'Moved','{"seat":1,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',64,1.79875250412069177625e+09,'Moved','{"seat":2,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('5gdfiIejfWp76mARyUE6IQ',65,1.79875250414253926274e+09,'CardsDealt','{"hands":["4s As 7h 8h Jh Qh Kh 5d 6d 7d 2c 4c 7c","7s Ts Qs Ks 2h 3h 5h 9h 2d Td 9c Jc Qc","5s 8s Js 6h Th 4d Jd Qd Ad 5c 8c Tc Kc","2s 3s 6s 9s 4h Ah 3d 8d 9d Kd 3c 6c Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',1,1.79875250429823493958e+09,'Opened','{"game":"americana","rules":{},"start":[200,200],"levels":["casual","casual"],"code":"HB94P4X","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',2,1.79875250429823493958e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',3,1.79875250430208921429e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',4,1.79875250430482077593e+09,'CardsDealt','{"hands":["Tc Ad 7h Jd As","Kc Jh Qs Ac Th"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',5,1.79875250431008577344e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',6,1.79875250431488823885e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',7,1.79875250432255864149e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',8,1.79875250432702302929e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',9,1.79875250433408308031e+09,'Moved','{"seat":0,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',10,1.7987525043386907577e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',11,1.79875250434536838534e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',12,1.79875250434939646716e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',13,1.79875250435581016542e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',14,1.79875250436076378817e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7Do8zGgCw-ahqqNtuyQVRg',15,1.79875250438329052919e+09,'CardsDealt','{"hands":["Kc 8h 7c Qh As","Ad Kd Tc Jh 9d"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',1,1.79875250622214937204e+09,'Opened','{"game":"amerikaner","rules":{"all_pass":"pass-round","redeal":"off","target":9,"max_deals":3},"start":[0,0,0,0],"levels":["strong","strong","strong","strong"],"code":"ZN39X32","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":"Ju_xPmpxeoBx6d9wnrhaxw","evening":"EFjIhbbB-RswcRLoKiIPaA","seed":"nFwWc2Vcq9yeEtly9peQpVT6ZLvHPeUCOZUqtykELX8","daily":null}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',2,1.79875250622214937204e+09,'Reserved','{"seat":0,"member":"OOBtJMEUb7Az"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',3,1.79875250623901796346e+09,'Seated','{"seat":0,"name":"Anna","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":"OOBtJMEUb7Az"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',4,1.79875250623901796346e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',5,1.79875250623901796346e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',6,1.79875250623901796346e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',7,1.79875250623901796346e+09,'CardsDealt','{"hands":["3s 4s 6s 8s 2h 8h Jh Kh Ah 6d Ad 4c 6c","3h 4h 9h Th 2d 3d 5d 7d 8d 7c 8c Tc Jc","7s Js Qs As 5h 6h 7h Qh 9d Jd Qd 2c Ac","2s 5s 9s Ts Ks 4d Td Kd 3c 5c 9c Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',8,1.79875250625213956839e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',9,1798752506.25525,'Moved','{"seat":1,"move":"bid 7","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',10,1.79875250625801134107e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',11,1.79875250626280713079e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',12,1.79875250626727581021e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',13,1.79875250626982855798e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',14,1.79875250627632284157e+09,'Moved','{"seat":3,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',15,1.79875250627818059926e+09,'Moved','{"seat":3,"move":"name Ac","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',16,1.79875250628163361544e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',17,1.79875250628674244884e+09,'Moved','{"seat":0,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',18,1.79875250628947591776e+09,'Moved','{"seat":1,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',19,1.79875250629019713404e+09,'Moved','{"seat":2,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',20,1.79875250630087399478e+09,'Moved','{"seat":2,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',21,1.7987525063049001694e+09,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',22,1.79875250631345987321e+09,'Moved','{"seat":0,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',23,1.7987525063165402412e+09,'Moved','{"seat":1,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',24,1.7987525063194272518e+09,'Moved','{"seat":3,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',25,1.79875250632705473898e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',26,1.79875250632948803898e+09,'Moved','{"seat":1,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',27,1.79875250633214259143e+09,'Moved','{"seat":2,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',28,1.79875250633620762828e+09,'Moved','{"seat":3,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',29,1.79875250634207129482e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',30,1.79875250634515810015e+09,'Moved','{"seat":1,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',31,1.79875250634912753106e+09,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',32,1.79875250635282421104e+09,'Moved','{"seat":2,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',33,1.7987525063555383682e+09,'Moved','{"seat":3,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',34,1.79875250636375761032e+09,'Moved','{"seat":0,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',35,1.79875250636699080463e+09,'Moved','{"seat":1,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',36,1.79875250637145471573e+09,'Moved','{"seat":2,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',37,1.79875250637416553498e+09,'Moved','{"seat":3,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',38,1.79875250638219833379e+09,'Moved','{"seat":0,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',39,1.79875250638481378557e+09,'Moved','{"seat":1,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',40,1.79875250640035438541e+09,'Moved','{"seat":0,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',41,1.79875250640338158608e+09,'Moved','{"seat":1,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',42,1.79875250641020870212e+09,'Moved','{"seat":2,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',43,1.79875250641780018803e+09,'Moved','{"seat":3,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',44,1.7987525064233369827e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',45,1.79875250643176245687e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',46,1.79875250643945717816e+09,'Moved','{"seat":1,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',47,1798752506.44225,'Moved','{"seat":2,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',48,1.79875250645438861845e+09,'Moved','{"seat":2,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',49,1.79875250646635746962e+09,'Moved','{"seat":3,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',50,1.79875250648550486561e+09,'Moved','{"seat":0,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',51,1.79875250649006724352e+09,'Moved','{"seat":1,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',52,1.79875250649655485154e+09,'Moved','{"seat":1,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',53,1.79875250650070214273e+09,'Moved','{"seat":2,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',54,1.79875250650496721271e+09,'Moved','{"seat":3,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',55,1.79875250651012182231e+09,'Moved','{"seat":0,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',56,1.79875250651322627064e+09,'Moved','{"seat":3,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',57,1.79875250651814579962e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',58,1.79875250652081656458e+09,'Moved','{"seat":1,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',59,1.7987525065233120918e+09,'Moved','{"seat":2,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',60,1.79875250652670383454e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',61,1.79875250653505849842e+09,'Moved','{"seat":0,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',62,1.79875250653823590281e+09,'Moved','{"seat":1,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',63,1.7987525065389659405e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',64,1.79875250653944110867e+09,'Moved','{"seat":3,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',65,1.7987525065473725796e+09,'Moved','{"seat":0,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',66,1.79875250654816460607e+09,'Moved','{"seat":1,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',67,1.79875250654955291754e+09,'Moved','{"seat":2,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',68,1.79875250657039117809e+09,'CardsDealt','{"hands":["5s 7s Ks As 2h 8h Kh 8d Jd 2c 6c 8c Ac","2s 4h 5h 7h Th Ah 4d 7d Td Qd 3c Qc Kc","3s 4s 9s Qs 3h 6h 6d 9d Ad 5c 7c 9c Jc","6s 8s Ts Js 9h Jh Qh 2d 3d 5d Kd 4c Tc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',69,1.79875250657616567607e+09,'Moved','{"seat":1,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',70,1.79875250658023214337e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('8mBvc7kum1xl9C2uStZJxg',71,1.79875250658540272708e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',1,1.7987525052369980812e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200,200],"levels":["strong",null,null,null],"code":"MT76GZK","clock":3600,"home_game":true,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',2,1.7987525052369980812e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',3,1.79875250524345803261e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',4,1.79875250524995899201e+09,'CardsDealt','{"hands":["Ac Jc 7d 7h 9s","Qd Qs As 8s 9h","",""],"kitty":"","cash_out":[0,0,0,0],"buy_in":[200,200,0,0],"sitting_out":[],"returned":[0,0,0,0],"shared":""}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',5,1.7987525052636773586e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',6,1.798752505276522398e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',7,1.79875250528671216964e+09,'Moved','{"seat":1,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',8,1.79875250530118060109e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',9,1.79875250531737399103e+09,'Moved','{"seat":1,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',10,1.7987525053293726444e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',11,1.79875250534778261188e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',12,1.7987525053568253517e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',13,1.79875250536797642712e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',14,1.79875250537330651275e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',15,1.79875250539456748959e+09,'CardsDealt','{"hands":["Jc Kh 8h Js Ah","Kd Qc Jh Kc 8d","",""],"kitty":"","cash_out":[0,0,0,0],"buy_in":[0,0,0,0],"sitting_out":[],"returned":[0,0,0,0],"shared":""}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',16,1.79875250540318727494e+09,'Said','{"seat":1,"text":"Godt spilt, \u00e8 cos\u00ec"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',17,1.79875250540747141838e+09,'ToppedUp','{"seat":0}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',18,1.79875250541188740731e+09,'Seated','{"seat":2,"name":"South","person":"c8434687a5482767b3f74ef63ed7339275021c3cc37d5840bbc10ab415dde7b1","member":null}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',19,1.79875250541473484036e+09,'SatOut','{"seat":2,"on":true}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',20,1.79875250541755270956e+09,'LevelSet','{"seat":3,"level":"random"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',21,1.79875250541755270956e+09,'Seated','{"seat":3,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',22,1.79875250542018723484e+09,'Paused','{"on":true}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',23,1.79875250542242908478e+09,'Paused','{"on":false}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',24,1.79875250542883133881e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',25,1.79875250543416571619e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',26,1.79875250544167876246e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',27,1.79875250544680309293e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',28,1.79875250545443248753e+09,'Moved','{"seat":0,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',29,1.79875250545917487144e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',30,1.79875250546742820739e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',31,1.7987525054732506275e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',32,1.79875250548114824292e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',33,1.79875250548635220526e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',34,1.7987525055087544918e+09,'CardsDealt','{"hands":["Td Ac Js Qc 7s","Ad Ks 8d Qh 9s","","7d 7h Jd 9h 9c"],"kitty":"","cash_out":[0,0,0,0],"buy_in":[22,0,200,200],"sitting_out":[2],"returned":[0,0,0,0],"shared":""}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',35,1798752505.51584,'Left','{"seat":2,"removed":false}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',36,1.79875250551814603802e+09,'HostChanged','{"seat":1}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',37,1.79875250552049970628e+09,'Closed','{"on":true}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',38,1.79875250552402448657e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',39,1.79875250552720856661e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',40,1.79875250552793288232e+09,'Moved','{"seat":3,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',41,1.79875250553429365156e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',42,1.79875250553839230536e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',43,1.79875250554425930972e+09,'Moved','{"seat":0,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',44,1.79875250554816699033e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',45,1.79875250555419015884e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',46,1.79875250555957961083e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',47,1.79875250556604385373e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',48,1.7987525055700509548e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('F57ULtEqY2I8ONgtK3ZQHA',49,1.7987525055792422295e+09,'Rematched','{"table":"RJVCWMsNm0um7v9nC0pQhg"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',1,1.79875250683911538126e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200,200],"levels":["strong","strong","strong","strong"],"code":null,"clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":[],"club":null,"evening":null,"seed":"c53969e39f39d8a98a742ddb1d31f254f2a7e2a21f3a52acafb54ce9f238097c","daily":{"day":"2026-12-31","practice":false,"cards":[[["Jc Ac 7h 7d Ad","9h Jd Th Ts Kd","9c Td 7s 8s 8d","9d Ks 8h Qc Qh"],"",""],[["9d Ac 9c Qh Kh","7c Jh 7s Qs 8h","9s Ah 7d Th 8s","8c As Ts Qc Kc"],"",""]]}}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',2,1.79875250683911538126e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',3,1.79875250683911538126e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',4,1.79875250683911538126e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',5,1.79875250683911538126e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',6,1.79875250683911538126e+09,'CardsDealt','{"hands":["Jc Ac 7h 7d Ad","9h Jd Th Ts Kd","9c Td 7s 8s 8d","9d Ks 8h Qc Qh"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',7,1.79875250684987282754e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',8,1.79875250686063432696e+09,'Moved','{"seat":1,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',9,1.79875250687519788739e+09,'Moved','{"seat":2,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',10,1.79875250688898897163e+09,'Moved','{"seat":3,"move":"call","by":"room"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',11,1.79875250690429210661e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',12,1.79875250693687438962e+09,'Moved','{"seat":3,"move":"call","by":"room"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',13,1.79875250696390318874e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',14,1.79875250699387621879e+09,'Moved','{"seat":3,"move":"check","by":"room"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',15,1.79875250701149511341e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',16,1.79875250702096199989e+09,'Moved','{"seat":3,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',17,1.79875250704805803294e+09,'CardsDealt','{"hands":["9d Ac 9c Qh Kh","7c Jh 7s Qs 8h","9s Ah 7d Th 8s","8c As Ts Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',18,1.79875250705856299399e+09,'Moved','{"seat":3,"move":"bet 2","by":"room"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',19,1.7987525070679621697e+09,'Moved','{"seat":0,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',20,1.79875250707124328614e+09,'Moved','{"seat":1,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',21,1.79875250707604718205e+09,'Moved','{"seat":2,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('ICSYeatZmj4rgpIkLeo-pQ',22,1.79875250708435630801e+09,'Moved','{"seat":3,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('QrhhmO_68XZ-Sx8bH43XqQ',1,1.79875250622282171252e+09,'Opened','{"game":"amerikaner","rules":{"all_pass":"pass-round","redeal":"off","target":9,"max_deals":3},"start":[0,0,0,0],"levels":["strong","strong","strong","strong"],"code":"8RHKTQF","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":"Ju_xPmpxeoBx6d9wnrhaxw","evening":"EFjIhbbB-RswcRLoKiIPaA","seed":"nFwWc2Vcq9yeEtly9peQpVT6ZLvHPeUCOZUqtykELX8","daily":null}');
INSERT INTO "events" VALUES('QrhhmO_68XZ-Sx8bH43XqQ',2,1.79875250622282171252e+09,'Reserved','{"seat":0,"member":"lA1PMYXw8gLc"}');
INSERT INTO "events" VALUES('QrhhmO_68XZ-Sx8bH43XqQ',3,1.79875250624494099609e+09,'Seated','{"seat":0,"name":"Dag","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":"lA1PMYXw8gLc"}');
INSERT INTO "events" VALUES('QrhhmO_68XZ-Sx8bH43XqQ',4,1.79875250624494099609e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('QrhhmO_68XZ-Sx8bH43XqQ',5,1.79875250624494099609e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('QrhhmO_68XZ-Sx8bH43XqQ',6,1.79875250624494099609e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('QrhhmO_68XZ-Sx8bH43XqQ',7,1.79875250624494099609e+09,'CardsDealt','{"hands":["3s 4s 6s 8s 2h 8h Jh Kh Ah 6d Ad 4c 6c","3h 4h 9h Th 2d 3d 5d 7d 8d 7c 8c Tc Jc","7s Js Qs As 5h 6h 7h Qh 9d Jd Qd 2c Ac","2s 5s 9s Ts Ks 4d Td Kd 3c 5c 9c Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',1,1.79875250577185678479e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["strong","strong","strong","strong"],"code":null,"clock":null,"home_game":false,"barred":[],"hints":true,"practice":{"deal":1,"move":6,"dealer":3,"guided":false},"bot_names":[],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',2,1.79875250577185678479e+09,'Seated','{"seat":1,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',3,1.79875250577185678479e+09,'Seated','{"seat":0,"name":"North 2","person":null,"member":null}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',4,1.79875250577185678479e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',5,1.79875250577185678479e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',6,1.79875250577185678479e+09,'CardsDealt','{"hands":["4s Js 9h Ah 2d 6d Td Qd 2c 8c Tc Jc Ac","2s 3s 9s 7h Jh 4d 5d Ad 3c 7c 9c Qc Kc","5s Ts As 3h 5h 6h 8h Qh 3d Jd 4c 5c 6c","6s 7s 8s Qs Ks 2h 4h Th Kh 7d 8d 9d Kd"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',7,1.79875250577185678479e+09,'Moved','{"seat":0,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',8,1.79875250577185678479e+09,'Moved','{"seat":1,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',9,1.79875250577185678479e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',10,1.79875250577185678479e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',11,1.79875250577185678479e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',12,1.79875250581275749209e+09,'Moved','{"seat":3,"move":"trump s","by":"room"}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',13,1.79875250581623840327e+09,'Moved','{"seat":3,"move":"name As","by":"room"}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',14,1.79875250582073092464e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('R3nQH6B2scwFx8iYShddpQ',15,1.79875250582443666456e+09,'Moved','{"seat":0,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('RJVCWMsNm0um7v9nC0pQhg',1,1.79875250557830667491e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200,200],"levels":["strong",null,null,"random"],"code":"MBQHRG4","clock":3600,"home_game":true,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('RJVCWMsNm0um7v9nC0pQhg',2,1.79875250557830667491e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('RJVCWMsNm0um7v9nC0pQhg',3,1.79875250557830667491e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('RJVCWMsNm0um7v9nC0pQhg',4,1.79875250557830667491e+09,'HostChanged','{"seat":1}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',1,1.79875250440995049479e+09,'Opened','{"game":"amerikaner","rules":{"target":500},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"Z6Z4FKJ","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',2,1.79875250440995049479e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',3,1.79875250441319656374e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',4,1.79875250441557550436e+09,'Seated','{"seat":2,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',5,1.79875250441557550436e+09,'Seated','{"seat":3,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',6,1.79875250441557550436e+09,'CardsDealt','{"hands":["2s 3s Ks 3h 9h 4d 5d Kd 4c 6c Tc Jc Ac","8s Js Qs As 5h Th Jh 6d Jd 2c 3c 7c 9c","4s 5s 7s 2h 8h Qh Kh Ah 2d 8d Qd Ad 5c","6s 9s Ts 4h 6h 7h 3d 7d 9d Td 8c Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',7,1.79875250441923356051e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',8,1.79875250442220902449e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',9,1.79875250442307448384e+09,'Moved','{"seat":2,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',10,1.79875250442438769336e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',11,1.79875250442501878741e+09,'Moved','{"seat":2,"move":"trump h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',12,1.7987525044255075454e+09,'Moved','{"seat":2,"move":"name Jh","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',13,1.79875250442596530914e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',14,1.79875250442866873746e+09,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',15,1.79875250443475508685e+09,'Moved','{"seat":0,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',16,1.79875250443783736226e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',17,1.7987525044444282055e+09,'Moved','{"seat":1,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',18,1.79875250444527363773e+09,'Moved','{"seat":2,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',19,1.79875250444646573068e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',20,1.79875250445304775241e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',21,1.79875250445440101627e+09,'Moved','{"seat":3,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',22,1.79875250446258425716e+09,'Moved','{"seat":0,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',23,1.79875250447066664695e+09,'Moved','{"seat":1,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',24,1.79875250447193288805e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',25,1.7987525044791066646e+09,'Moved','{"seat":0,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',26,1.79875250448426651957e+09,'Moved','{"seat":1,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',27,1.79875250448521780974e+09,'Moved','{"seat":2,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',28,1.79875250448668360715e+09,'Moved','{"seat":3,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',29,1.79875250448718953131e+09,'Moved','{"seat":2,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',30,1.79875250448764419553e+09,'Moved','{"seat":3,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',31,1.79875250449179124832e+09,'Moved','{"seat":0,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',32,1.79875250449739360805e+09,'Moved','{"seat":1,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',33,1798752504.49861,'Moved','{"seat":2,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',34,1.79875250450062513347e+09,'Moved','{"seat":3,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',35,1.79875250450533604625e+09,'Moved','{"seat":0,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',36,1.79875250450988101958e+09,'Moved','{"seat":1,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',37,1.79875250451195216176e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',38,1.79875250451414823524e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',39,1.79875250451920533183e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',40,1.79875250452394819253e+09,'Moved','{"seat":1,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',41,1.79875250452516317369e+09,'Moved','{"seat":2,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',42,1.7987525045269339085e+09,'Moved','{"seat":3,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',43,1.79875250453271627428e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',44,1.79875250453757286068e+09,'Moved','{"seat":1,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',45,1.79875250453855538368e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',46,1.79875250454055333137e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',47,1.79875250454523181913e+09,'Moved','{"seat":0,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',48,1.79875250455120491979e+09,'Moved','{"seat":1,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',49,1.79875250456185746192e+09,'Moved','{"seat":1,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',50,1.79875250456273818016e+09,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',51,1.7987525045641722679e+09,'Moved','{"seat":3,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',52,1.79875250457201695444e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',53,1.79875250458083558082e+09,'Moved','{"seat":0,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',54,1.79875250458516860009e+09,'Moved','{"seat":1,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',55,1.79875250458617568015e+09,'Moved','{"seat":2,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',56,1.79875250458780550954e+09,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',57,1.79875250458861613272e+09,'Moved','{"seat":2,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',58,1.79875250459119844434e+09,'Moved','{"seat":3,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',59,1.79875250460026264191e+09,'Moved','{"seat":0,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',60,1.79875250460475230216e+09,'Moved','{"seat":1,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',61,1.798752504605694294e+09,'Moved','{"seat":3,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',62,1.7987525046116573811e+09,'Moved','{"seat":0,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',63,1.79875250461581420897e+09,'Moved','{"seat":1,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',64,1.79875250461700439451e+09,'Moved','{"seat":2,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',65,1.79875250463874721525e+09,'CardsDealt','{"hands":["6s 7s As 2h 6h 8h 9h Qh 7d Td Tc Qc Kc","Ts Qs Ks 4h 7h 5d 6d 9d Jd Kd Ad 8c Jc","3s 4s 5s 8s Ah 3d 4d 8d 3c 5c 7c 9c Ac","2s 9s Js 3h 5h Th Jh Kh 2d Qd 2c 4c 6c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',66,1.7987525046430206299e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',67,1.79875250464403200144e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',68,1.79875250464559125907e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',69,1.79875250464966416358e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',70,1.79875250465041613577e+09,'Moved','{"seat":2,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',71,1.79875250465311217308e+09,'Moved','{"seat":2,"move":"name Kc","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',72,1.79875250465424299235e+09,'Moved','{"seat":2,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',73,1.79875250465480327607e+09,'Moved','{"seat":3,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',74,1.79875250465822362905e+09,'Moved','{"seat":0,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',75,1.7987525046614925862e+09,'Moved','{"seat":1,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',76,1.79875250466730475422e+09,'Moved','{"seat":0,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',77,1.7987525046720540524e+09,'Moved','{"seat":1,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',78,1.79875250467288184163e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',79,1798752504.67429,'Moved','{"seat":3,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',80,1.79875250467502403256e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',81,1.79875250467833733562e+09,'Moved','{"seat":0,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',82,1798752504.68215,'Moved','{"seat":1,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',83,1.79875250468283820158e+09,'Moved','{"seat":2,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',84,1.79875250469021344184e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',85,1.79875250469138574594e+09,'Moved','{"seat":2,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',86,1.79875250469301319121e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',87,1.79875250469756412506e+09,'Moved','{"seat":0,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',88,1.79875250469845724106e+09,'Moved','{"seat":2,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',89,1.79875250470124936098e+09,'Moved','{"seat":3,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',90,1.7987525047052233219e+09,'Moved','{"seat":0,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',91,1.79875250470861244205e+09,'Moved','{"seat":1,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',92,1.79875250470945096011e+09,'Moved','{"seat":2,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',93,1798752504.71078,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',94,1.79875250471493649487e+09,'Moved','{"seat":0,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',95,1.79875250471837687489e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',96,1.79875250472418689732e+09,'Moved','{"seat":0,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',97,1.79875250472762751577e+09,'Moved','{"seat":1,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',98,1.79875250472919893268e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',99,1.79875250473058390619e+09,'Moved','{"seat":3,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',100,1.79875250473122406001e+09,'Moved','{"seat":2,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',101,1.79875250473177576062e+09,'Moved','{"seat":3,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',102,1.79875250473502564432e+09,'Moved','{"seat":0,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',103,1.79875250473826551436e+09,'Moved','{"seat":1,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',104,1.7987525047391197681e+09,'Moved','{"seat":2,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',105,1.7987525047402708531e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',106,1.79875250474450373654e+09,'Moved','{"seat":0,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',107,1.79875250474748897555e+09,'Moved','{"seat":1,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',108,1.79875250475420331956e+09,'Moved','{"seat":1,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',109,1.79875250475506377224e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',110,1.79875250475639533991e+09,'Moved','{"seat":3,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',111,1.79875250476040339465e+09,'Moved','{"seat":0,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',112,1798752504.76133,'Moved','{"seat":2,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',113,1.79875250476381564135e+09,'Moved','{"seat":3,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',114,1.7987525047677135467e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',115,1.79875250477147197725e+09,'Claimed','{"seat":1,"moves":["play Ks","play Kd","play 5s","play Jh","play 9h","play 9d","play 8s","play Kh","play Qh"]}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',116,1.79875250479312348366e+09,'CardsDealt','{"hands":["6s Ks As 2h 3h Th Kh Qd 3c 5c 6c Qc Kc","Ts 5h 6h 7h 9h Ah Td Kd Ad 4c 8c 9c Tc","4s 5s 7s Qh 2d 3d 4d 5d 6d 8d 9d Jd 2c","2s 3s 8s 9s Js Qs 4h 8h Jh 7d 7c Jc Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',117,1.79875250479503035546e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',118,1.79875250479613828661e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',119,1.7987525048001973629e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',120,1.79875250480337381363e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',121,1.79875250480422377592e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',122,1.79875250480548548701e+09,'Moved','{"seat":3,"move":"trump s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',123,1.7987525048059649468e+09,'Moved','{"seat":3,"move":"name As","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',124,1.79875250480642867091e+09,'Moved','{"seat":3,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',125,1.79875250480955815313e+09,'Moved','{"seat":0,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',126,1798752504.81286,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',127,1.79875250481354188921e+09,'Moved','{"seat":2,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',128,1798752504.81906,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',129,1.79875250482230091093e+09,'Moved','{"seat":1,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',130,1.79875250482304358478e+09,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',131,1.79875250482433605191e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',132,1.79875250482498764991e+09,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',133,1.7987525048282852173e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',134,1.79875250483183765411e+09,'Moved','{"seat":1,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',135,1.79875250483286833764e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',136,1.7987525048384082317e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',137,1.79875250484203600886e+09,'Moved','{"seat":1,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',138,1.79875250484276533128e+09,'Moved','{"seat":2,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',139,1.79875250484404850003e+09,'Moved','{"seat":3,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',140,1.79875250484927415848e+09,'Moved','{"seat":1,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',141,1.79875250484994435307e+09,'Moved','{"seat":2,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',142,1.79875250485131597515e+09,'Moved','{"seat":3,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',143,1798752504.85532,'Moved','{"seat":0,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',144,1.79875250486220073699e+09,'Moved','{"seat":0,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',145,1.79875250486570668223e+09,'Moved','{"seat":1,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',146,1.79875250486653137206e+09,'Moved','{"seat":2,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',147,1798752504.86799,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',148,1.79875250487282371519e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',149,1.79875250487828469278e+09,'Moved','{"seat":1,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',150,1.79875250487921309466e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',151,1.79875250488057065014e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',152,1.79875250488638567924e+09,'Moved','{"seat":0,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',153,1.79875250489348077775e+09,'Moved','{"seat":1,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',154,1.79875250489504075052e+09,'Moved','{"seat":2,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',155,1.79875250489696264272e+09,'Moved','{"seat":3,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',156,1.79875250489762496947e+09,'Moved','{"seat":3,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',157,1.79875250490138268474e+09,'Moved','{"seat":0,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',158,1.79875250490642881392e+09,'Moved','{"seat":1,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',159,1.79875250490740847585e+09,'Moved','{"seat":2,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',160,1.79875250490894675247e+09,'Moved','{"seat":3,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',161,1.79875250491322946546e+09,'Moved','{"seat":0,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',162,1.79875250491654729845e+09,'Moved','{"seat":1,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',163,1.79875250491735768319e+09,'Moved','{"seat":2,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',164,1.79875250491855311388e+09,'Moved','{"seat":3,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',165,1.79875250492401885992e+09,'Moved','{"seat":0,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',166,1.7987525049272110462e+09,'Moved','{"seat":1,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',167,1.79875250492811346054e+09,'Moved','{"seat":2,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',168,1.798752504929983139e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',169,1798752504.93404,'Moved','{"seat":0,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',170,1.79875250493792128566e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',171,1.79875250493956565858e+09,'Moved','{"seat":2,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',172,1.79875250494147872928e+09,'Moved','{"seat":3,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',173,1.79875250494716429705e+09,'Moved','{"seat":0,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',174,1.79875250495209431647e+09,'Moved','{"seat":1,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',175,1.79875250495309281341e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',176,1.79875250497900724408e+09,'CardsDealt','{"hands":["6s 7s 9s As 2h Th Qh 5d 6d 9d Qd 2c Jc","3s 4s 8s Ts Js Ks 7h 3c 4c 5c Tc Kc Ac","5s Qs 5h 8h 9h Ah 3d 7d Ad 6c 7c 9c Qc","2s 3h 4h 6h Jh Kh 2d 4d 8d Td Jd Kd 8c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',177,1.79875250498113298421e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',178,1.79875250499488019938e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',179,1.79875250499988579753e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',180,1.79875250500090384485e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',181,1.79875250500190782547e+09,'Moved','{"seat":3,"move":"trump d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',182,1.79875250500468659401e+09,'Moved','{"seat":3,"move":"name Ad","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',183,1.79875250500637269015e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',184,1.79875250501730179781e+09,'Moved','{"seat":0,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',185,1.79875250502112221714e+09,'Moved','{"seat":1,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',186,1.79875250502219104762e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',187,1.79875250502367639536e+09,'Moved','{"seat":2,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',188,1.7987525050242886543e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',189,1.79875250502785587313e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',190,1.79875250503112554551e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',191,1.79875250503181409837e+09,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',192,1.7987525050371146202e+09,'Moved','{"seat":0,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',193,1.79875250504039311408e+09,'Moved','{"seat":1,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',194,1.79875250504111123088e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',195,1.79875250504235386847e+09,'Moved','{"seat":3,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',196,1.79875250504620718956e+09,'Moved','{"seat":0,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',197,1.79875250504925680156e+09,'Moved','{"seat":1,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',198,1.79875250505017852779e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',199,1.79875250505146932599e+09,'Moved','{"seat":3,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',200,1.79875250505578231814e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',201,1.79875250505938029292e+09,'Moved','{"seat":1,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',202,1.79875250506007075307e+09,'Moved','{"seat":2,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',203,1.79875250506148505209e+09,'Moved','{"seat":2,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',204,1.79875250506200098986e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',205,1.79875250506541442866e+09,'Moved','{"seat":0,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',206,1.79875250506835722918e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',207,1.79875250506916403766e+09,'Moved','{"seat":2,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',208,1.79875250507025337214e+09,'Moved','{"seat":3,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',209,1.79875250507412385941e+09,'Moved','{"seat":0,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',210,1.79875250507703709603e+09,'Moved','{"seat":1,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',211,1.79875250508346199991e+09,'Moved','{"seat":1,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',212,1.79875250508426976206e+09,'Moved','{"seat":2,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',213,1.79875250508562469485e+09,'Moved','{"seat":3,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',214,1.79875250508956933026e+09,'Moved','{"seat":0,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',215,1.79875250509068107607e+09,'Moved','{"seat":3,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',216,1.79875250509783196446e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',217,1.79875250510162830357e+09,'Moved','{"seat":1,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',218,1.79875250510519957541e+09,'Moved','{"seat":2,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',219,1.79875250510738563533e+09,'Moved','{"seat":3,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',220,1.79875250511186599725e+09,'Moved','{"seat":0,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',221,1.79875250511548924448e+09,'Moved','{"seat":1,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',222,1.79875250511610913274e+09,'Moved','{"seat":2,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',223,1.79875250511784887316e+09,'Moved','{"seat":3,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',224,1.7987525051212987899e+09,'Moved','{"seat":0,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',225,1.79875250512418413161e+09,'Moved','{"seat":1,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',226,1.79875250512487912181e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',227,1.79875250512604975701e+09,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',228,1.79875250513121962545e+09,'Moved','{"seat":0,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',229,1.79875250513489532474e+09,'Moved','{"seat":1,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',230,1.79875250513572049141e+09,'Moved','{"seat":2,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',231,1.79875250513685965535e+09,'Moved','{"seat":3,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',232,1.79875250514337611199e+09,'Moved','{"seat":0,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',233,1.79875250514722514151e+09,'Moved','{"seat":1,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',234,1.79875250514792466168e+09,'Moved','{"seat":2,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',235,1.79875250516940379148e+09,'CardsDealt','{"hands":["5s Js Qs 4h 5h Kh Ah 4d 6d Jd 5c 7c 8c","7s 9s Ks 7h Jh 3d 7d 9d Qd Ad 3c 6c Ac","2s 3s 4s 8s 3h Qh 8d Td 2c 4c 9c Tc Jc","6s Ts As 2h 6h 8h 9h Th 2d 5d Kd Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',236,1.79875250518529438978e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',237,1.79875250519151830674e+09,'UndoAnswered','{"seat":0,"agreed":true}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',238,1.7987525051988244056e+09,'Undone','{}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',239,1.79875250520756745338e+09,'StoodIn','{"seat":0,"how":"deal"}');
INSERT INTO "events" VALUES('SrdTYtKDN67Gj_H3s8aKGg',240,1.7987525052136833668e+09,'StoodIn','{"seat":0,"how":null}');
INSERT INTO "events" VALUES('YN0Wy7BUGojA7cpRBAPKMg',1,1.79875250578399181362e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200],"levels":["casual","casual","casual"],"code":null,"clock":null,"home_game":false,"barred":[],"hints":true,"practice":{"deal":1,"move":1,"dealer":2,"guided":true},"bot_names":[],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('YN0Wy7BUGojA7cpRBAPKMg',2,1.79875250578399181362e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('YN0Wy7BUGojA7cpRBAPKMg',3,1.79875250578399181362e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('YN0Wy7BUGojA7cpRBAPKMg',4,1.79875250578399181362e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('YN0Wy7BUGojA7cpRBAPKMg',5,1.79875250578399181362e+09,'CardsDealt','{"hands":["9c Ac Jc 7c Qc","Kh Ks 8d Kd 8h","Td 9h 7s Js 7d"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',1,1.79875250362509727479e+09,'Opened','{"game":"amerikaner","rules":{"target":5},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"4XT7JQP","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',2,1.79875250362509727479e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',3,1.79875250363798332218e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',4,1.79875250365421223645e+09,'Seated','{"seat":2,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',5,1.79875250365421223645e+09,'Seated','{"seat":3,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',6,1.79875250365421223645e+09,'CardsDealt','{"hands":["3s 4s Ts Ks 4h 6h Ah 2d 4d 5c 7c 9c Tc","2s Js 2h 7h Th Jh 7d 8d Td 2c 3c 4c Kc","6s 9s Qs 8h 9h Qh 9d Jd Kd Ad Jc Qc Ac","5s 7s 8s As 3h 5h Kh 3d 5d 6d Qd 6c 8c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',7,1.79875250367746901511e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',8,1.79875250368266749378e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',9,1.79875250368588042266e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',10,1.79875250368977785114e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',11,1.79875250369585871698e+09,'Moved','{"seat":2,"move":"trump d","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',12,1.79875250370025753978e+09,'Moved','{"seat":2,"move":"name Qd","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',13,1.79875250370973038677e+09,'Moved','{"seat":2,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',14,1.7987525037121117115e+09,'Moved','{"seat":3,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',15,1.79875250372252440452e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',16,1.7987525037307925224e+09,'Moved','{"seat":1,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',17,1.79875250373209476465e+09,'Moved','{"seat":3,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',18,1.79875250373806428914e+09,'Moved','{"seat":0,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',19,1.79875250374485754966e+09,'Moved','{"seat":1,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',20,1.79875250374708223338e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',21,1.79875250374885582924e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',22,1.79875250375710391999e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',23,1.79875250376686596871e+09,'Moved','{"seat":0,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',24,1.79875250378241014481e+09,'Moved','{"seat":1,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',25,1.79875250378430104258e+09,'Moved','{"seat":2,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',26,1.79875250378995275501e+09,'Moved','{"seat":3,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',27,1.79875250380654478068e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',28,1.79875250381580042841e+09,'Moved','{"seat":1,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',29,1.79875250381669282914e+09,'Moved','{"seat":2,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',30,1.79875250381823205943e+09,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',31,1.79875250382408642764e+09,'Moved','{"seat":0,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',32,1.79875250382826447487e+09,'Moved','{"seat":1,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',33,1.79875250382941079142e+09,'Moved','{"seat":2,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',34,1.79875250383096528051e+09,'Moved','{"seat":3,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',35,1.79875250383534097671e+09,'Moved','{"seat":0,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',36,1.79875250383889436723e+09,'Moved','{"seat":1,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',37,1.79875250384538316731e+09,'Moved','{"seat":1,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',38,1.79875250384617161748e+09,'Moved','{"seat":2,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',39,1.79875250384799623484e+09,'Moved','{"seat":3,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',40,1.79875250385164427756e+09,'Moved','{"seat":0,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',41,1.79875250385258817669e+09,'Moved','{"seat":3,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',42,1.79875250385941910747e+09,'Moved','{"seat":0,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',43,1.79875250386276745793e+09,'Moved','{"seat":1,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',44,1.79875250386376142499e+09,'Moved','{"seat":2,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',45,1.79875250386517834657e+09,'Moved','{"seat":3,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',46,1.79875250386893558501e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',47,1.79875250387185811997e+09,'Moved','{"seat":1,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',48,1.79875250387288260463e+09,'Moved','{"seat":2,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',49,1.7987525038790128231e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',50,1.79875250388250589378e+09,'Moved','{"seat":1,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',51,1.7987525038832228183e+09,'Moved','{"seat":2,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',52,1.79875250388423490524e+09,'Moved','{"seat":3,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',53,1.79875250388528656964e+09,'Moved','{"seat":2,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',54,1.79875250388579893115e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',55,1798752503.88961,'Moved','{"seat":0,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',56,1.79875250389308476445e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',57,1.79875250389388823511e+09,'Moved','{"seat":2,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',58,1.79875250389511942865e+09,'Moved','{"seat":3,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',59,1.79875250389912295337e+09,'Moved','{"seat":0,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',60,1.79875250390240287775e+09,'Moved','{"seat":1,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',61,1.79875250390305376057e+09,'Moved','{"seat":2,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',62,1.79875250390441703799e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',63,1.79875250390880584718e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('ZE1HzpwGrK965tnmsyYhQg',64,1.79875250391258025171e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',1,1.7987525058446638584e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"63X7DTC","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',2,1.7987525058446638584e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',3,1798752505.84803,'Seated','{"seat":1,"name":"Former player","person":"forgotten-e2ca85509886b089da52c7146b3371600d977d01e035164534fff4","member":null}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',4,1.79875250585279822354e+09,'Erased','{"notice":false}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',5,1.79875250585279822354e+09,'Left','{"seat":1,"removed":false}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',6,1.79875250585279822354e+09,'Erased','{"notice":true}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',7,1.79875250588954019542e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',8,1.79875250588954019542e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',9,1.79875250588954019542e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',10,1.79875250588954019542e+09,'CardsDealt','{"hands":["6s 7s 9s Js 4h 9h Jh Ah 3d 4d 6d 9c Qc","3s 5s 5h 7h Qh 7d 9d 4c 5c 6c 7c Tc Ac","2s 8s Ts Ks 2h 3h 8h 5d Jd Qd Kd 2c Kc","4s Qs As 6h Th Kh 2d 8d Td Ad 3c 8c Jc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',11,1.79875250589555835721e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',12,1.79875250589661407466e+09,'Moved','{"seat":1,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',13,1.79875250589818620684e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',14,1.79875250589890813826e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',15,1.79875250589948844914e+09,'Moved','{"seat":1,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',16,1.79875250590141153332e+09,'Moved','{"seat":1,"move":"name Kc","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',17,1.79875250590206837647e+09,'Moved','{"seat":1,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',18,1.79875250590305280681e+09,'Moved','{"seat":2,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',19,1.79875250590360569952e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',20,1.79875250590849304196e+09,'Moved','{"seat":0,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',21,1.79875250590917706494e+09,'Moved','{"seat":2,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',22,1.79875250591046738626e+09,'Moved','{"seat":3,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',23,1.79875250591530656818e+09,'Moved','{"seat":0,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',24,1.79875250591595363617e+09,'Moved','{"seat":1,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',25,1.79875250591712427137e+09,'Moved','{"seat":1,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',26,1.79875250591762614249e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',27,1.79875250591805505755e+09,'Moved','{"seat":3,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',28,1.79875250592227554314e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',29,1.79875250592307090761e+09,'Moved','{"seat":1,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',30,1.79875250592434072494e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',31,1.79875250592492699625e+09,'Moved','{"seat":3,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',32,1.79875250592958045008e+09,'Moved','{"seat":0,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',33,1.79875250593640565875e+09,'Moved','{"seat":0,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',34,1.79875250593733882909e+09,'Moved','{"seat":1,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',35,1.79875250593888902665e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',36,1.79875250593950557708e+09,'Moved','{"seat":3,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',37,1.79875250594006133074e+09,'Moved','{"seat":3,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',38,1.79875250594925880425e+09,'Moved','{"seat":0,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',39,1.79875250595024657254e+09,'Moved','{"seat":1,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',40,1.79875250595170331005e+09,'Moved','{"seat":2,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',41,1.79875250595242261886e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',42,1.79875250595719504351e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',43,1.79875250595826148983e+09,'Moved','{"seat":1,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',44,1.79875250595972013475e+09,'Moved','{"seat":2,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',45,1.79875250596031856535e+09,'Moved','{"seat":1,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',46,1.79875250596091222762e+09,'Moved','{"seat":2,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',47,1.79875250596256303784e+09,'Moved','{"seat":3,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',48,1798752505.96917,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',49,1.79875250597009587287e+09,'Moved','{"seat":2,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',50,1.79875250597133541112e+09,'Moved','{"seat":3,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',51,1798752505.97666,'Moved','{"seat":0,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',52,1.79875250597757339477e+09,'Moved','{"seat":1,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',53,1798752505.97898,'Moved','{"seat":2,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',54,1798752505.97949,'Moved','{"seat":3,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',55,1.79875250598435044288e+09,'Moved','{"seat":0,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',56,1.79875250598523092268e+09,'Moved','{"seat":1,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',57,1.79875250598666453364e+09,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',58,1.79875250598731327052e+09,'Moved','{"seat":3,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',59,1.79875250599170756343e+09,'Moved','{"seat":0,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',60,1.79875250599694633483e+09,'Moved','{"seat":1,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',61,1.79875250599808382987e+09,'Moved','{"seat":1,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',62,1.79875250600023102757e+09,'Moved','{"seat":2,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',63,1.7987525060009176731e+09,'Moved','{"seat":3,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',64,1.79875250600606322289e+09,'Moved','{"seat":0,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',65,1.7987525060068018436e+09,'Moved','{"seat":1,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',66,1.7987525060079941749e+09,'Moved','{"seat":2,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',67,1798752506.00852,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',68,1.79875250601326155657e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',69,1.79875250603478908538e+09,'CardsDealt','{"hands":["8s Ts 2h 5h 7h Jh 4d 6d 8d 2c 4c Jc Qc","2s 5s 6s Qs 8h Qh Kh 2d 9d Qd Kd 6c 9c","4s Js 4h 6h 9h Th 3d 5d 7d Td Jd Ad 7c","3s 7s 9s Ks As 3h Ah 3c 5c 8c Tc Kc Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',70,1.79875250603766870501e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',71,1.79875250603844499593e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('cBWjRDh2_2tOWgSfhReegA',72,1.7987525060407466888e+09,'Moved','{"seat":3,"move":"bid 10","by":"room"}');
INSERT INTO "events" VALUES('sorVfQ0i9ZXliV39Z38rBQ',1,1.79875250415446424488e+09,'Opened','{"game":"americana","rules":{},"start":[6,6],"levels":["casual","casual"],"code":"QKP6KBS","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('sorVfQ0i9ZXliV39Z38rBQ',2,1.79875250415446424488e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('sorVfQ0i9ZXliV39Z38rBQ',3,1.79875250415769958496e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('sorVfQ0i9ZXliV39Z38rBQ',4,1.79875250416092777251e+09,'CardsDealt','{"hands":["Qs 8h 8c Qc As","Kc Qh 9h Ah Jd"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('sorVfQ0i9ZXliV39Z38rBQ',5,1.79875250416628742217e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('sorVfQ0i9ZXliV39Z38rBQ',6,1.79875250417228770257e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('sorVfQ0i9ZXliV39Z38rBQ',7,1.79875250417950749391e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('sorVfQ0i9ZXliV39Z38rBQ',8,1.7987525041831524372e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('sorVfQ0i9ZXliV39Z38rBQ',9,1.79875250418900871273e+09,'Moved','{"seat":0,"move":"raise 3","by":"person"}');
INSERT INTO "events" VALUES('sorVfQ0i9ZXliV39Z38rBQ',10,1.79875250419257020945e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('v-Y8OG10Aeh9uVCvYTpgXA',1,1.79875250440295243259e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"2FXSK6M","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('v-Y8OG10Aeh9uVCvYTpgXA',2,1.79875250440295243259e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',1,1.79875250559914469719e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"FJPKJH4","clock":null,"home_game":false,"barred":[],"hints":true,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',2,1.79875250559914469719e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',3,1.79875250560175514225e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',4,1.79875250560175514225e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',5,1.79875250560175514225e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',6,1.79875250560175514225e+09,'CardsDealt','{"hands":["4s Js 9h Ah 2d 6d Td Qd 2c 8c Tc Jc Ac","2s 3s 9s 7h Jh 4d 5d Ad 3c 7c 9c Qc Kc","5s Ts As 3h 5h 6h 8h Qh 3d Jd 4c 5c 6c","6s 7s 8s Qs Ks 2h 4h Th Kh 7d 8d 9d Kd"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',7,1.7987525056058883667e+09,'HintsAllowed','{"on":false}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',8,1.79875250560811543463e+09,'HintsAllowed','{"on":true}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',9,1.79875250561251425742e+09,'HintTaken','{"seat":0}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',10,1.79875250561686706547e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',11,1.79875250561776590342e+09,'Moved','{"seat":1,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',12,1.79875250561920976637e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',13,1.79875250561990046496e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',14,1.79875250562061524389e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',15,1.79875250562288117404e+09,'Moved','{"seat":3,"move":"trump s","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',16,1.79875250562348246575e+09,'Moved','{"seat":3,"move":"name As","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',17,1.79875250562405586242e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',18,1.7987525056283135414e+09,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',19,1.79875250562907791143e+09,'Moved','{"seat":1,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',20,1.79875250563029623028e+09,'Moved','{"seat":2,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',21,1.79875250563085484507e+09,'Moved','{"seat":2,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',22,1.7987525056313767433e+09,'Moved','{"seat":3,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',23,1.79875250563540244105e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',24,1.79875250563603329657e+09,'Moved','{"seat":1,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',25,1.79875250563759350773e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',26,1798752505.63831,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',27,1.79875250564272165295e+09,'Moved','{"seat":0,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',28,1.79875250564341092112e+09,'Moved','{"seat":1,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',29,1.79875250564499759671e+09,'Moved','{"seat":3,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',30,1.79875250565042185788e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',31,1.79875250565125370028e+09,'Moved','{"seat":1,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',32,1.79875250565271329879e+09,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',33,1.79875250565813231472e+09,'Moved','{"seat":0,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',34,1.79875250565890979761e+09,'Moved','{"seat":1,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',35,1.79875250566022801398e+09,'Moved','{"seat":2,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',36,1.79875250566091060642e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',37,1.79875250566148805618e+09,'Moved','{"seat":3,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',38,1.79875250566555452353e+09,'Moved','{"seat":0,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',39,1798752505.66621,'Moved','{"seat":1,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',40,1.79875250566753816603e+09,'Moved','{"seat":2,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',41,1.79875250566825652118e+09,'Moved','{"seat":3,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',42,1.79875250567295527455e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',43,1.79875250567382884026e+09,'Moved','{"seat":1,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',44,1.79875250567649078367e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',45,1.79875250567713785166e+09,'Moved','{"seat":1,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',46,1.7987525056777222156e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',47,1.79875250567829084395e+09,'Moved','{"seat":3,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',48,1.79875250568667054175e+09,'Moved','{"seat":0,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',49,1.79875250568761658673e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',50,1.79875250569410729409e+09,'Moved','{"seat":0,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',51,1.79875250569483351712e+09,'Moved','{"seat":1,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',52,1.79875250569601964948e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',53,1.79875250569665527341e+09,'Moved','{"seat":3,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',54,1.79875250570100355144e+09,'Moved','{"seat":0,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',55,1.79875250570158648488e+09,'Moved','{"seat":1,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',56,1.79875250570280790325e+09,'Moved','{"seat":2,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',57,1.79875250570765447613e+09,'Moved','{"seat":0,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',58,1.79875250571011185648e+09,'Moved','{"seat":1,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',59,1.79875250571365308759e+09,'Moved','{"seat":2,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',60,1.79875250571535444258e+09,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',61,1.79875250572412014003e+09,'Moved','{"seat":0,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',62,1.79875250572501802449e+09,'Moved','{"seat":1,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',63,1.79875250572632145885e+09,'Moved','{"seat":2,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',64,1.79875250572679615018e+09,'Moved','{"seat":3,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',65,1.79875250572722887986e+09,'Moved','{"seat":3,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',66,1.79875250573190593721e+09,'Moved','{"seat":0,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',67,1.79875250573266053195e+09,'Moved','{"seat":1,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',68,1.79875250573393893243e+09,'Moved','{"seat":2,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',69,1.79875250575540399557e+09,'CardsDealt','{"hands":["2s 4s Ts 3h 7h Th 6d Ad 3c 8c Tc Jc Qc","6s Js Ks 2h 5h Jh 2d 7d 9d Jd Kd 6c Kc","3s 5s 8s 9s Qs Qh 3d 4d 5d Td 4c 5c Ac","7s As 4h 6h 8h 9h Kh Ah 8d Qd 2c 7c 9c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',70,1.79875250575651192668e+09,'Moved','{"seat":1,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',71,1.79875250575906395914e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('vHHNnrx-kL-uoPtvisH24w',72,1.79875250575977611543e+09,'Moved','{"seat":3,"move":"bid 9","by":"room"}');
CREATE TABLE ladders (
	club_id VARCHAR(32) NOT NULL, 
	season INTEGER NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (club_id, season, game)
);
INSERT INTO "ladders" VALUES('Ju_xPmpxeoBx6d9wnrhaxw',1,'amerikaner',12,'{"form":1,"matches":2,"unreadable":0,"last":[1798752506.2011118,"wrNhi4eSR0-g9AZ-hced5g"],"rungs":{"OOBtJMEUb7Az":{"matches":1,"wins":0,"deals":1,"net":10,"called":1,"made":1,"rating":[1539.236501838778,96.95397681510252],"rated":1,"recent":[[2,5,false,39.23650183877794]]},"CU5me5Ny2t2v":{"matches":1,"wins":1,"deals":1,"net":10,"called":0,"made":0,"rating":[1578.4730036775559,96.95397681510252],"rated":1,"recent":[[1,5,true,78.47300367755588]]},"Dr0X5nqdGTAM":{"matches":1,"wins":0,"deals":1,"net":2,"called":0,"made":0,"rating":[1500.0,96.95397681510252],"rated":1,"recent":[[3,5,false,0.0]]},"lA1PMYXw8gLc":{"matches":1,"wins":0,"deals":1,"net":1,"called":0,"made":0,"rating":[1441.1452472418332,96.95397681510252],"rated":1,"recent":[[4,5,false,-58.854752758166796]]},"uUlES_LAsqrt":{"matches":1,"wins":0,"deals":1,"net":1,"called":0,"made":0,"rating":[1441.1452472418332,96.95397681510252],"rated":1,"recent":[[4,5,false,-58.854752758166796]]},"nI0phfZf1wN2":{"matches":1,"wins":0,"deals":0,"net":3,"called":0,"made":0,"rating":[1500.0,100.0],"rated":0,"recent":[[2,2,false,null]]}}}');
CREATE TABLE leavers (
	table_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "leavers" VALUES('F57ULtEqY2I8ONgtK3ZQHA','c8434687a5482767b3f74ef63ed7339275021c3cc37d5840bbc10ab415dde7b1');
CREATE TABLE listings (
	table_id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	at FLOAT NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	UNIQUE (code)
);
INSERT INTO "listings" VALUES('ZE1HzpwGrK965tnmsyYhQg','4XT7JQP',1.79875250391258025171e+09,'{"id": "ZE1HzpwGrK965tnmsyYhQg", "game": "amerikaner", "status": "over", "deal": 1, "players": ["North", "East", "Fox", "Otter"], "at": 1798752503.9125803, "practice": false}');
INSERT INTO "listings" VALUES('5gdfiIejfWp76mARyUE6IQ','HTJ2DST',1.79875250414253926274e+09,'{"id": "5gdfiIejfWp76mARyUE6IQ", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["North", "East", "Fox", "Otter"], "at": 1798752504.1425393, "practice": false}');
INSERT INTO "listings" VALUES('sorVfQ0i9ZXliV39Z38rBQ','QKP6KBS',1.79875250419257020945e+09,'{"id": "sorVfQ0i9ZXliV39Z38rBQ", "game": "americana", "status": "over", "deal": 1, "players": ["North", "East"], "at": 1798752504.1925702, "practice": false}');
INSERT INTO "listings" VALUES('7Do8zGgCw-ahqqNtuyQVRg','HB94P4X',1.79875250438329052919e+09,'{"id": "7Do8zGgCw-ahqqNtuyQVRg", "game": "americana", "status": "playing", "deal": 2, "players": ["North", "East"], "at": 1798752504.3832905, "practice": false}');
INSERT INTO "listings" VALUES('v-Y8OG10Aeh9uVCvYTpgXA','2FXSK6M',1.79875250440295243259e+09,'{"id": "v-Y8OG10Aeh9uVCvYTpgXA", "game": "amerikaner", "status": "waiting", "deal": 0, "players": ["North"], "at": 1798752504.4029524, "practice": false}');
INSERT INTO "listings" VALUES('SrdTYtKDN67Gj_H3s8aKGg','Z6Z4FKJ',1.7987525052136833668e+09,'{"id": "SrdTYtKDN67Gj_H3s8aKGg", "game": "amerikaner", "status": "playing", "deal": 5, "players": ["North", "East", "Fox", "Otter"], "at": 1798752505.2136834, "practice": false}');
INSERT INTO "listings" VALUES('F57ULtEqY2I8ONgtK3ZQHA','MT76GZK',1.7987525055792422295e+09,'{"id": "F57ULtEqY2I8ONgtK3ZQHA", "game": "americana", "status": "over", "deal": 3, "players": ["North", "East", "Fox"], "at": 1798752505.5792422, "practice": false}');
INSERT INTO "listings" VALUES('RJVCWMsNm0um7v9nC0pQhg','MBQHRG4',1.79875250557830667491e+09,'{"id": "RJVCWMsNm0um7v9nC0pQhg", "game": "americana", "status": "waiting", "deal": 0, "players": ["North", "East"], "at": 1798752505.5783067, "practice": false}');
INSERT INTO "listings" VALUES('vHHNnrx-kL-uoPtvisH24w','FJPKJH4',1.79875250575540399557e+09,'{"id": "vHHNnrx-kL-uoPtvisH24w", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["North", "Fox", "Otter", "Lynx"], "at": 1798752505.755404, "practice": false}');
INSERT INTO "listings" VALUES('R3nQH6B2scwFx8iYShddpQ','R3nQH6B2scwFx8iY',1.79875250577185678479e+09,'{"id": "R3nQH6B2scwFx8iYShddpQ", "game": "amerikaner", "status": "playing", "deal": 1, "players": ["North 2", "North", "Otter", "Lynx"], "at": 1798752505.7718568, "practice": true}');
INSERT INTO "listings" VALUES('YN0Wy7BUGojA7cpRBAPKMg','YN0Wy7BUGojA7cpR',1.79875250578399181362e+09,'{"id": "YN0Wy7BUGojA7cpRBAPKMg", "game": "americana", "status": "playing", "deal": 1, "players": ["North", "Fox", "Otter"], "at": 1798752505.7839918, "practice": true}');
INSERT INTO "listings" VALUES('cBWjRDh2_2tOWgSfhReegA','63X7DTC',1.79875250603478908538e+09,'{"id": "cBWjRDh2_2tOWgSfhReegA", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["North", "Fox", "Otter", "Lynx"], "at": 1798752506.034789, "practice": false}');
INSERT INTO "listings" VALUES('8mBvc7kum1xl9C2uStZJxg','ZN39X32',1.79875250657039117809e+09,'{"id": "8mBvc7kum1xl9C2uStZJxg", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["Anna", "Fox", "Otter", "Lynx"], "at": 1798752506.5703912, "practice": false}');
INSERT INTO "listings" VALUES('QrhhmO_68XZ-Sx8bH43XqQ','8RHKTQF',1.79875250624494099609e+09,'{"id": "QrhhmO_68XZ-Sx8bH43XqQ", "game": "amerikaner", "status": "playing", "deal": 1, "players": ["Dag", "Fox", "Otter", "Lynx"], "at": 1798752506.244941, "practice": false}');
INSERT INTO "listings" VALUES('ICSYeatZmj4rgpIkLeo-pQ','ICSYeatZmj4rgpIk',1.79875250708435630801e+09,'{"id": "ICSYeatZmj4rgpIkLeo-pQ", "game": "americana", "status": "over", "deal": 2, "players": ["North", "Fox", "Otter", "Lynx"], "at": 1798752507.0843563, "practice": false, "daily": "2026-12-31"}');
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
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m12a952f7ffc0','amerikaner','defence','[[{},[0,0,0,0],3,["6s7s9sJs4h9hJhAh3d4d6d9cQc","3s5s5h7hQh7d9d4c5c6c7cTcAc","2s8sTsKs2h3h8h5dJdQdKd2cKc","4sQsAs6hThKh2d8dTdAd3c8cJc"],"","",["pass","bid 8","pass","pass","trump c","name Kc","play 4c","play Kc","play 3c"]],[["play 9c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250816667675967e+09,NULL,1.79875250816667675967e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m3a798d1bb9c9','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["6s7s9sJs4h9hJhAh3d4d6d9cQc","3s5s5h7hQh7d9d4c5c6c7cTcAc","2s8sTsKs2h3h8h5dJdQdKd2cKc","4sQsAs6hThKh2d8dTdAd3c8cJc"],"","",["pass","bid 8","pass","pass","trump c","name Kc","play 4c","play Kc","play 3c","play Qc","play 2c","play Jc","play 9c","play Ac","play Tc","play 2s","play 8c"]],[["play 3d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250819341397281e+09,NULL,1.79875250819341397281e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m7f292adf09d6','amerikaner','defence','[[{},[0,0,0,0],3,["6s7s9sJs4h9hJhAh3d4d6d9cQc","3s5s5h7hQh7d9d4c5c6c7cTcAc","2s8sTsKs2h3h8h5dJdQdKd2cKc","4sQsAs6hThKh2d8dTdAd3c8cJc"],"","",["pass","bid 8","pass","pass","trump c","name Kc","play 4c","play Kc","play 3c","play Qc","play 2c","play Jc","play 9c","play Ac","play Tc","play 2s","play 8c","play 6s","play 5h","play 2h","play 6h"]],[["play 9h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Jh",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250820060920715e+09,NULL,1.79875250820060920715e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m91b79e168c52','amerikaner','defence','[[{},[0,0,0,0],3,["6s7s9sJs4h9hJhAh3d4d6d9cQc","3s5s5h7hQh7d9d4c5c6c7cTcAc","2s8sTsKs2h3h8h5dJdQdKd2cKc","4sQsAs6hThKh2d8dTdAd3c8cJc"],"","",["pass","bid 8","pass","pass","trump c","name Kc","play 4c","play Kc","play 3c","play Qc","play 2c","play Jc","play 9c","play Ac","play Tc","play 2s","play 8c","play 6s","play 5h","play 2h","play 6h","play Jh"]],[["play Ah",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250820748758314e+09,NULL,1.79875250820748758314e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m4f12a697a436','amerikaner','defence','[[{},[0,0,0,0],3,["6s7s9sJs4h9hJhAh3d4d6d9cQc","3s5s5h7hQh7d9d4c5c6c7cTcAc","2s8sTsKs2h3h8h5dJdQdKd2cKc","4sQsAs6hThKh2d8dTdAd3c8cJc"],"","",["pass","bid 8","pass","pass","trump c","name Kc","play 4c","play Kc","play 3c","play Qc","play 2c","play Jc","play 9c","play Ac","play Tc","play 2s","play 8c","play 6s","play 5h","play 2h","play 6h","play Jh","play 6d","play 7d","play Jd","play Ad","play As"]],[["play 7s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250821295094494e+09,NULL,1.79875250821295094494e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','med54297ad6df','amerikaner','defence','[[{},[0,0,0,0],3,["6s7s9sJs4h9hJhAh3d4d6d9cQc","3s5s5h7hQh7d9d4c5c6c7cTcAc","2s8sTsKs2h3h8h5dJdQdKd2cKc","4sQsAs6hThKh2d8dTdAd3c8cJc"],"","",["pass","bid 8","pass","pass","trump c","name Kc","play 4c","play Kc","play 3c","play Qc","play 2c","play Jc","play 9c","play Ac","play Tc","play 2s","play 8c","play 6s","play 5h","play 2h","play 6h","play Jh","play 6d","play 7d","play Jd","play Ad","play As","play 9s","play 3s","play 8s","play 2d","play 4d","play 9d","play 5d","play 5s","play Ks","play 4s"]],[["play 7s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Js",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250822455549242e+09,NULL,1.79875250822455549242e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m2ce32f527e0f','amerikaner','last-tricks','[[{},[0,0,0,0],3,["6s7s9sJs4h9hJhAh3d4d6d9cQc","3s5s5h7hQh7d9d4c5c6c7cTcAc","2s8sTsKs2h3h8h5dJdQdKd2cKc","4sQsAs6hThKh2d8dTdAd3c8cJc"],"","",["pass","bid 8","pass","pass","trump c","name Kc","play 4c","play Kc","play 3c","play Qc","play 2c","play Jc","play 9c","play Ac","play Tc","play 2s","play 8c","play 6s","play 5h","play 2h","play 6h","play Jh","play 6d","play 7d","play Jd","play Ad","play As","play 9s","play 3s","play 8s","play 2d","play 4d","play 9d","play 5d","play 5s","play Ks","play 4s","play Js","play Kd","play 8d","play 3d","play 7h","play Qd","play Td"]],[["play 4h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250822969055177e+09,NULL,1.79875250822969055177e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m40228d60ec1f','amerikaner','last-tricks','[[{},[0,0,0,0],3,["6s7s9sJs4h9hJhAh3d4d6d9cQc","3s5s5h7hQh7d9d4c5c6c7cTcAc","2s8sTsKs2h3h8h5dJdQdKd2cKc","4sQsAs6hThKh2d8dTdAd3c8cJc"],"","",["pass","bid 8","pass","pass","trump c","name Kc","play 4c","play Kc","play 3c","play Qc","play 2c","play Jc","play 9c","play Ac","play Tc","play 2s","play 8c","play 6s","play 5h","play 2h","play 6h","play Jh","play 6d","play 7d","play Jd","play Ad","play As","play 9s","play 3s","play 8s","play 2d","play 4d","play 9d","play 5d","play 5s","play Ks","play 4s","play Js","play Kd","play 8d","play 3d","play 7h","play Qd","play Td","play 9h","play Qh","play 3h","play Th"]],[["play Ah",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 4h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250824002504354e+09,NULL,1.79875250824002504354e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m4026df68be54','amerikaner','defence','[[{"target":500},[3,-3,-17,13],2,["6s7s9sAs2hThQh5d6d9dQd2cJc","3s4s8sTsJsKs7h3c4c5cTcKcAc","5sQs5h8h9hAh3d7dAd6c7c9cQc","2s3h4h6hJhKh2d4d8dTdJdKd8c"],"","",["bid 9","pass","pass","pass","trump d","name Ad","play 2d"]],[["play 5d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1798752508.29466,NULL,1798752508.29466);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mb525e16bf98f','amerikaner','defence','[[{"target":500},[3,-3,-17,13],2,["6s7s9sAs2hThQh5d6d9dQd2cJc","3s4s8sTsJsKs7h3c4c5cTcKcAc","5sQs5h8h9hAh3d7dAd6c7c9cQc","2s3h4h6hJhKh2d4d8dTdJdKd8c"],"","",["bid 9","pass","pass","pass","trump d","name Ad","play 2d","play 9d","play 5c","play Ad","play 7d","play Kd"]],[["play 5d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250831140470501e+09,NULL,1.79875250831140470501e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mca0832e1e765','amerikaner','defence','[[{"target":500},[3,-3,-17,13],2,["6s7s9sAs2hThQh5d6d9dQd2cJc","3s4s8sTsJsKs7h3c4c5cTcKcAc","5sQs5h8h9hAh3d7dAd6c7c9cQc","2s3h4h6hJhKh2d4d8dTdJdKd8c"],"","",["bid 9","pass","pass","pass","trump d","name Ad","play 2d","play 9d","play 5c","play Ad","play 7d","play Kd","play Qd","play Ts","play Jd","play 6d","play 4c","play 3d","play Td","play 5d","play 3s","play 5s","play 2s"]],[["play As",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250833987021447e+09,NULL,1.79875250833987021447e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m8255e7e83b4a','amerikaner','defence','[[{"target":500},[3,-3,-17,13],2,["6s7s9sAs2hThQh5d6d9dQd2cJc","3s4s8sTsJsKs7h3c4c5cTcKcAc","5sQs5h8h9hAh3d7dAd6c7c9cQc","2s3h4h6hJhKh2d4d8dTdJdKd8c"],"","",["bid 9","pass","pass","pass","trump d","name Ad","play 2d","play 9d","play 5c","play Ad","play 7d","play Kd","play Qd","play Ts","play Jd","play 6d","play 4c","play 3d","play Td","play 5d","play 3s","play 5s","play 2s","play 6s","play 4s","play Qs","play Ah","play 3h"]],[["play 2h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qh",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250835239839557e+09,NULL,1.79875250835239839557e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m0e62e5512f4e','amerikaner','defence','[[{"target":500},[3,-3,-17,13],2,["6s7s9sAs2hThQh5d6d9dQd2cJc","3s4s8sTsJsKs7h3c4c5cTcKcAc","5sQs5h8h9hAh3d7dAd6c7c9cQc","2s3h4h6hJhKh2d4d8dTdJdKd8c"],"","",["bid 9","pass","pass","pass","trump d","name Ad","play 2d","play 9d","play 5c","play Ad","play 7d","play Kd","play Qd","play Ts","play Jd","play 6d","play 4c","play 3d","play Td","play 5d","play 3s","play 5s","play 2s","play 6s","play 4s","play Qs","play Ah","play 3h","play Qh","play 7h","play 6c","play 8c"]],[["play Jc",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 2c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250836912298204e+09,NULL,1.79875250836912298204e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m19ee32ed2ce2','amerikaner','defence','[[{"target":500},[3,-3,-17,13],2,["6s7s9sAs2hThQh5d6d9dQd2cJc","3s4s8sTsJsKs7h3c4c5cTcKcAc","5sQs5h8h9hAh3d7dAd6c7c9cQc","2s3h4h6hJhKh2d4d8dTdJdKd8c"],"","",["bid 9","pass","pass","pass","trump d","name Ad","play 2d","play 9d","play 5c","play Ad","play 7d","play Kd","play Qd","play Ts","play Jd","play 6d","play 4c","play 3d","play Td","play 5d","play 3s","play 5s","play 2s","play 6s","play 4s","play Qs","play Ah","play 3h","play Qh","play 7h","play 6c","play 8c","play 2c","play Ac","play Ks","play 5h","play 4d","play 7s","play Kh"]],[["play 2h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Th",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250839340209956e+09,NULL,1.79875250839340209956e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m3eb9a149e89c','amerikaner','drawing-trumps','[[{"target":500},[-6,-4,-17,4],1,["6sKsAs2h3hThKhQd3c5c6cQcKc","Ts5h6h7h9hAhTdKdAd4c8c9cTc","4s5s7sQh2d3d4d5d6d8d9dJd2c","2s3s8s9sJsQs4h8hJh7d7cJcAc"],"","",["bid 8","bid 9","pass","pass","pass","trump s","name As","play 2s","play As","play Ts","play 4s"]],[["play Ks",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250841822791102e+09,NULL,1.79875250841822791102e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m674cad2c33dd','amerikaner','making','[[{"target":500},[-6,-4,-17,4],1,["6sKsAs2h3hThKhQd3c5c6cQcKc","Ts5h6h7h9hAhTdKdAd4c8c9cTc","4s5s7sQh2d3d4d5d6d8d9dJd2c","2s3s8s9sJsQs4h8hJh7d7cJcAc"],"","",["bid 8","bid 9","pass","pass","pass","trump s","name As","play 2s","play As","play Ts","play 4s","play 6s","play Ah","play 7s","play 8s","play Qs","play Ks","play Ad","play 5s"]],[["play Kh",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250842432785037e+09,NULL,1.79875250842432785037e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','me5bb334035a0','amerikaner','making','[[{"target":500},[-6,-4,-17,4],1,["6sKsAs2h3hThKhQd3c5c6cQcKc","Ts5h6h7h9hAhTdKdAd4c8c9cTc","4s5s7sQh2d3d4d5d6d8d9dJd2c","2s3s8s9sJsQs4h8hJh7d7cJcAc"],"","",["bid 8","bid 9","pass","pass","pass","trump s","name As","play 2s","play As","play Ts","play 4s","play 6s","play Ah","play 7s","play 8s","play Qs","play Ks","play Ad","play 5s","play Qd","play Kd","play 2d","play 7d","play 4c","play 2c","play 7c"]],[["play 3c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Kc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1798752508.43028,NULL,1798752508.43028);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m1a73e28120aa','amerikaner','making','[[{"target":500},[-6,-4,-17,4],1,["6sKsAs2h3hThKhQd3c5c6cQcKc","Ts5h6h7h9hAhTdKdAd4c8c9cTc","4s5s7sQh2d3d4d5d6d8d9dJd2c","2s3s8s9sJsQs4h8hJh7d7cJcAc"],"","",["bid 8","bid 9","pass","pass","pass","trump s","name As","play 2s","play As","play Ts","play 4s","play 6s","play Ah","play 7s","play 8s","play Qs","play Ks","play Ad","play 5s","play Qd","play Kd","play 2d","play 7d","play 4c","play 2c","play 7c","play Kc","play Kh","play 6h","play Qh","play 4h"]],[["play 3c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Th",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250843952727312e+09,NULL,1.79875250843952727312e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mfdca874b0ca4','amerikaner','making','[[{"target":500},[-6,-4,-17,4],1,["6sKsAs2h3hThKhQd3c5c6cQcKc","Ts5h6h7h9hAhTdKdAd4c8c9cTc","4s5s7sQh2d3d4d5d6d8d9dJd2c","2s3s8s9sJsQs4h8hJh7d7cJcAc"],"","",["bid 8","bid 9","pass","pass","pass","trump s","name As","play 2s","play As","play Ts","play 4s","play 6s","play Ah","play 7s","play 8s","play Qs","play Ks","play Ad","play 5s","play Qd","play Kd","play 2d","play 7d","play 4c","play 2c","play 7c","play Kc","play Kh","play 6h","play Qh","play 4h","play Th","play 5h","play 3d","play 8h"]],[["play 3c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 2h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250844544911383e+09,NULL,1.79875250844544911383e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mf0b81758184b','amerikaner','last-tricks','[[{"target":500},[-6,-4,-17,4],1,["6sKsAs2h3hThKhQd3c5c6cQcKc","Ts5h6h7h9hAhTdKdAd4c8c9cTc","4s5s7sQh2d3d4d5d6d8d9dJd2c","2s3s8s9sJsQs4h8hJh7d7cJcAc"],"","",["bid 8","bid 9","pass","pass","pass","trump s","name As","play 2s","play As","play Ts","play 4s","play 6s","play Ah","play 7s","play 8s","play Qs","play Ks","play Ad","play 5s","play Qd","play Kd","play 2d","play 7d","play 4c","play 2c","play 7c","play Kc","play Kh","play 6h","play Qh","play 4h","play Th","play 5h","play 3d","play 8h","play 2h","play 9h","play 4d","play Jh","play Ac","play 5c","play 9c","play 5d","play Jc","play 3c","play 8c","play 6d","play Js"]],[["play 3h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Qc",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250845716810228e+09,NULL,1.79875250845716810228e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m143349f17c4e','amerikaner','last-tricks','[[{"target":500},[-6,-4,-17,4],1,["6sKsAs2h3hThKhQd3c5c6cQcKc","Ts5h6h7h9hAhTdKdAd4c8c9cTc","4s5s7sQh2d3d4d5d6d8d9dJd2c","2s3s8s9sJsQs4h8hJh7d7cJcAc"],"","",["bid 8","bid 9","pass","pass","pass","trump s","name As","play 2s","play As","play Ts","play 4s","play 6s","play Ah","play 7s","play 8s","play Qs","play Ks","play Ad","play 5s","play Qd","play Kd","play 2d","play 7d","play 4c","play 2c","play 7c","play Kc","play Kh","play 6h","play Qh","play 4h","play Th","play 5h","play 3d","play 8h","play 2h","play 9h","play 4d","play Jh","play Ac","play 5c","play 9c","play 5d","play Jc","play 3c","play 8c","play 6d","play Js","play Qc","play Td","play 8d","play 9s"]],[["play 3h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250846234178547e+09,NULL,1.79875250846234178547e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mb259e5e41ed5','amerikaner','drawing-trumps','[[{"target":500},[2,-9,-9,3],0,["6s7sAs2h6h8h9hQh7dTdTcQcKc","TsQsKs4h7h5d6d9dJdKdAd8cJc","3s4s5s8sAh3d4d8d3c5c7c9cAc","2s9sJs3h5hThJhKh2dQd2c4c6c"],"","",["pass","bid 8","pass","pass","trump c","name Kc","play 3c","play 2c","play Kc","play 8c"]],[["play Qc",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 7d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250848371791845e+09,NULL,1.79875250848371791845e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','me61be84cdf5f','amerikaner','making','[[{"target":500},[2,-9,-9,3],0,["6s7sAs2h6h8h9hQh7dTdTcQcKc","TsQsKs4h7h5d6d9dJdKdAd8cJc","3s4s5s8sAh3d4d8d3c5c7c9cAc","2s9sJs3h5hThJhKh2dQd2c4c6c"],"","",["pass","bid 8","pass","pass","trump c","name Kc","play 3c","play 2c","play Kc","play 8c","play 7d","play Jd","play 3d","play Qd","play 2d","play Td","play Ad","play 4d","play 7h","play Ah","play 3h","play 2h","play Ac","play 4c","play Tc","play Jc","play 9c","play 6c","play Qc","play Ts"]],[["play As",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 8h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250850375580785e+09,NULL,1.79875250850375580785e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m13e7eb3558cc','amerikaner','trump-or-throw','[[{"target":500},[2,-9,-9,3],0,["6s7sAs2h6h8h9hQh7dTdTcQcKc","TsQsKs4h7h5d6d9dJdKdAd8cJc","3s4s5s8sAh3d4d8d3c5c7c9cAc","2s9sJs3h5hThJhKh2dQd2c4c6c"],"","",["pass","bid 8","pass","pass","trump c","name Kc","play 3c","play 2c","play Kc","play 8c","play 7d","play Jd","play 3d","play Qd","play 2d","play Td","play Ad","play 4d","play 7h","play Ah","play 3h","play 2h","play Ac","play 4c","play Tc","play Jc","play 9c","play 6c","play Qc","play Ts","play 8h","play 4h","play 5c","play 5h","play 8d","play 2s"]],[["play 6s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play As",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250851727795601e+09,NULL,1.79875250851727795601e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mce2b90bc3f77','amerikaner','last-tricks','[[{"target":500},[2,-9,-9,3],0,["6s7sAs2h6h8h9hQh7dTdTcQcKc","TsQsKs4h7h5d6d9dJdKdAd8cJc","3s4s5s8sAh3d4d8d3c5c7c9cAc","2s9sJs3h5hThJhKh2dQd2c4c6c"],"","",["pass","bid 8","pass","pass","trump c","name Kc","play 3c","play 2c","play Kc","play 8c","play 7d","play Jd","play 3d","play Qd","play 2d","play Td","play Ad","play 4d","play 7h","play Ah","play 3h","play 2h","play Ac","play 4c","play Tc","play Jc","play 9c","play 6c","play Qc","play Ts","play 8h","play 4h","play 5c","play 5h","play 8d","play 2s","play As","play 6d","play 3s","play 9s","play 7s","play Qs","play 5d","play 7c","play Th"]],[["play 6s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250852810788159e+09,NULL,1.79875250852810788159e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m8f6855a8cfed','amerikaner','bidding','[[{"target":500},[0,0,0,0],3,["2s3sKs3h9h4d5dKd4c6cTcJcAc","8sJsQsAs5hThJh6dJd2c3c7c9c","4s5s7s2h8hQhKhAh2d8dQdAd5c","6s9sTs4h6h7h3d7d9dTd8cQcKc"],"","",[]],[["bid 8",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["pass",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.7987525085416238308e+09,NULL,1.7987525085416238308e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m491a51250929','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["2s3sKs3h9h4d5dKd4c6cTcJcAc","8sJsQsAs5hThJh6dJd2c3c7c9c","4s5s7s2h8hQhKhAh2d8dQdAd5c","6s9sTs4h6h7h3d7d9dTd8cQcKc"],"","",["pass","pass","bid 9","pass","trump h","name Jh","play 2h","play 4h"]],[["play 3h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1798752508.5535,NULL,1798752508.5535);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mb47ddb66765a','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["2s3sKs3h9h4d5dKd4c6cTcJcAc","8sJsQsAs5hThJh6dJd2c3c7c9c","4s5s7s2h8hQhKhAh2d8dQdAd5c","6s9sTs4h6h7h3d7d9dTd8cQcKc"],"","",["pass","pass","bid 9","pass","trump h","name Jh","play 2h","play 4h","play 9h","play Jh","play 8s","play 4s","play 9s"]],[["play Ks",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 3s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250856226539608e+09,NULL,1.79875250856226539608e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m3970977a663f','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["2s3sKs3h9h4d5dKd4c6cTcJcAc","8sJsQsAs5hThJh6dJd2c3c7c9c","4s5s7s2h8hQhKhAh2d8dQdAd5c","6s9sTs4h6h7h3d7d9dTd8cQcKc"],"","",["pass","pass","bid 9","pass","trump h","name Jh","play 2h","play 4h","play 9h","play Jh","play 8s","play 4s","play 9s","play 3s","play Kc"]],[["play 4c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ac",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250857017850874e+09,NULL,1.79875250857017850874e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m71d01b0301f0','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["2s3sKs3h9h4d5dKd4c6cTcJcAc","8sJsQsAs5hThJh6dJd2c3c7c9c","4s5s7s2h8hQhKhAh2d8dQdAd5c","6s9sTs4h6h7h3d7d9dTd8cQcKc"],"","",["pass","pass","bid 9","pass","trump h","name Jh","play 2h","play 4h","play 9h","play Jh","play 8s","play 4s","play 9s","play 3s","play Kc","play Ac","play 9c","play 5c"]],[["play Jc",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 4c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250857916688922e+09,NULL,1.79875250857916688922e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mf24b3947b1ca','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["2s3sKs3h9h4d5dKd4c6cTcJcAc","8sJsQsAs5hThJh6dJd2c3c7c9c","4s5s7s2h8hQhKhAh2d8dQdAd5c","6s9sTs4h6h7h3d7d9dTd8cQcKc"],"","",["pass","pass","bid 9","pass","trump h","name Jh","play 2h","play 4h","play 9h","play Jh","play 8s","play 4s","play 9s","play 3s","play Kc","play Ac","play 9c","play 5c","play 4c","play 3c","play 8h","play 8c","play Ah","play 6h","play 3h","play Th","play Kh","play 7h","play 5d","play 5h","play Ad","play 3d"]],[["play 4d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Kd",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250858843111984e+09,NULL,1.79875250858843111984e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m42128bb25c96','amerikaner','defence','[[{"target":500},[0,0,0,0],3,["2s3sKs3h9h4d5dKd4c6cTcJcAc","8sJsQsAs5hThJh6dJd2c3c7c9c","4s5s7s2h8hQhKhAh2d8dQdAd5c","6s9sTs4h6h7h3d7d9dTd8cQcKc"],"","",["pass","pass","bid 9","pass","trump h","name Jh","play 2h","play 4h","play 9h","play Jh","play 8s","play 4s","play 9s","play 3s","play Kc","play Ac","play 9c","play 5c","play 4c","play 3c","play 8h","play 8c","play Ah","play 6h","play 3h","play Th","play Kh","play 7h","play 5d","play 5h","play Ad","play 3d","play Kd","play 6d","play Qd","play 7d","play 4d","play Jd","play 5s","play 6s"]],[["play Ks",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 2s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250859408617018e+09,NULL,1.79875250859408617018e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','me6e87fa430e7','amerikaner','bidding','[[{},[0,0,0,0],3,["3sQsAs3h6h7hJhAh2d5d8dAdAc","5sTs5h9hThKh7dTdJd9cJcQcKc","4s6s7sJsKs2h4h3d4d6d9d2cTc","2s8s9s8hQhQdKd3c4c5c6c7c8c"],"","",[]],[["bid 10",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["pass",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250861455225938e+09,NULL,1.79875250861455225938e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md50573d04886','amerikaner','making','[[{},[0,0,0,0],3,["3sQsAs3h6h7hJhAh2d5d8dAdAc","5sTs5h9hThKh7dTdJd9cJcQcKc","4s6s7sJsKs2h4h3d4d6d9d2cTc","2s8s9s8hQhQdKd3c4c5c6c7c8c"],"","",["pass","pass","pass","bid 7","trump c","name Ac","play 3c","play Ac","play Kc","play 2c"]],[["play As",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 3s",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250863237929341e+09,NULL,1.79875250863237929341e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md2aa9a4687fb','amerikaner','making','[[{},[0,0,0,0],3,["3sQsAs3h6h7hJhAh2d5d8dAdAc","5sTs5h9hThKh7dTdJd9cJcQcKc","4s6s7sJsKs2h4h3d4d6d9d2cTc","2s8s9s8hQhQdKd3c4c5c6c7c8c"],"","",["pass","pass","pass","bid 7","trump c","name Ac","play 3c","play Ac","play Kc","play 2c","play 3s","play Ts","play Ks","play 2s","play 3d","play Qd","play Ad","play Td"]],[["play Ah",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 7h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250864993405349e+09,NULL,1.79875250864993405349e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m5dc1b6be6572','amerikaner','making','[[{},[0,0,0,0],3,["3sQsAs3h6h7hJhAh2d5d8dAdAc","5sTs5h9hThKh7dTdJd9cJcQcKc","4s6s7sJsKs2h4h3d4d6d9d2cTc","2s8s9s8hQhQdKd3c4c5c6c7c8c"],"","",["pass","pass","pass","bid 7","trump c","name Ac","play 3c","play Ac","play Kc","play 2c","play 3s","play Ts","play Ks","play 2s","play 3d","play Qd","play Ad","play Td","play 7h","play Kh","play 2h","play 8h","play Jd","play 4d","play Kd"]],[["play 2d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 8d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250865897679331e+09,NULL,1.79875250865897679331e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mb757385869b3','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["3sQsAs3h6h7hJhAh2d5d8dAdAc","5sTs5h9hThKh7dTdJd9cJcQcKc","4s6s7sJsKs2h4h3d4d6d9d2cTc","2s8s9s8hQhQdKd3c4c5c6c7c8c"],"","",["pass","pass","pass","bid 7","trump c","name Ac","play 3c","play Ac","play Kc","play 2c","play 3s","play Ts","play Ks","play 2s","play 3d","play Qd","play Ad","play Td","play 7h","play Kh","play 2h","play 8h","play Jd","play 4d","play Kd","play 8d","play 4c"]],[["play 2d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 6h",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250866418576242e+09,NULL,1.79875250866418576242e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mc03c9873f00f','amerikaner','making','[[{},[0,0,0,0],3,["3sQsAs3h6h7hJhAh2d5d8dAdAc","5sTs5h9hThKh7dTdJd9cJcQcKc","4s6s7sJsKs2h4h3d4d6d9d2cTc","2s8s9s8hQhQdKd3c4c5c6c7c8c"],"","",["pass","pass","pass","bid 7","trump c","name Ac","play 3c","play Ac","play Kc","play 2c","play 3s","play Ts","play Ks","play 2s","play 3d","play Qd","play Ad","play Td","play 7h","play Kh","play 2h","play 8h","play Jd","play 4d","play Kd","play 8d","play 4c","play 6h","play Qc","play Tc","play 5h","play 4h","play Qh"]],[["play 3h",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Jh",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250866889739033e+09,NULL,1.79875250866889739033e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m5eb0258248ac','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["3sQsAs3h6h7hJhAh2d5d8dAdAc","5sTs5h9hThKh7dTdJd9cJcQcKc","4s6s7sJsKs2h4h3d4d6d9d2cTc","2s8s9s8hQhQdKd3c4c5c6c7c8c"],"","",["pass","pass","pass","bid 7","trump c","name Ac","play 3c","play Ac","play Kc","play 2c","play 3s","play Ts","play Ks","play 2s","play 3d","play Qd","play Ad","play Td","play 7h","play Kh","play 2h","play 8h","play Jd","play 4d","play Kd","play 8d","play 4c","play 6h","play Qc","play Tc","play 5h","play 4h","play Qh","play Jh","play 5c"]],[["play 2d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play As",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250867414236072e+09,NULL,1.79875250867414236072e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md2c1ed73ecf7','amerikaner','trump-or-throw','[[{},[0,0,0,0],3,["3sQsAs3h6h7hJhAh2d5d8dAdAc","5sTs5h9hThKh7dTdJd9cJcQcKc","4s6s7sJsKs2h4h3d4d6d9d2cTc","2s8s9s8hQhQdKd3c4c5c6c7c8c"],"","",["pass","pass","pass","bid 7","trump c","name Ac","play 3c","play Ac","play Kc","play 2c","play 3s","play Ts","play Ks","play 2s","play 3d","play Qd","play Ad","play Td","play 7h","play Kh","play 2h","play 8h","play Jd","play 4d","play Kd","play 8d","play 4c","play 6h","play Qc","play Tc","play 5h","play 4h","play Qh","play Jh","play 5c","play As","play 9c","play 4s","play Jc","play 6s","play 6c"]],[["play 2d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ah",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250867985105518e+09,NULL,1.79875250867985105518e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m4aa90bba0d3d','amerikaner','defence','[[{"target":5},[0,0,0,0],3,["3s4sTsKs4h6hAh2d4d5c7c9cTc","2sJs2h7hThJh7d8dTd2c3c4cKc","6s9sQs8h9hQh9dJdKdAdJcQcAc","5s7s8sAs3h5hKh3d5d6dQd6c8c"],"","",["pass","pass","bid 8","pass","trump d","name Qd","play 9d","play Qd"]],[["play 2d",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 4d",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250870339632031e+09,NULL,1.79875250870339632031e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m85238bc26a5e','amerikaner','trump-or-throw','[[{"target":5},[0,0,0,0],3,["3s4sTsKs4h6hAh2d4d5c7c9cTc","2sJs2h7hThJh7d8dTd2c3c4cKc","6s9sQs8h9hQh9dJdKdAdJcQcAc","5s7s8sAs3h5hKh3d5d6dQd6c8c"],"","",["pass","pass","bid 8","pass","trump d","name Qd","play 9d","play Qd","play 4d","play 8d","play 6d","play 2d","play Td","play Jd","play Ad","play 3d"]],[["play 3s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 7c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250871506404872e+09,NULL,1.79875250871506404872e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m913e41d83830','amerikaner','trump-or-throw','[[{"target":5},[0,0,0,0],3,["3s4sTsKs4h6hAh2d4d5c7c9cTc","2sJs2h7hThJh7d8dTd2c3c4cKc","6s9sQs8h9hQh9dJdKdAdJcQcAc","5s7s8sAs3h5hKh3d5d6dQd6c8c"],"","",["pass","pass","bid 8","pass","trump d","name Qd","play 9d","play Qd","play 4d","play 8d","play 6d","play 2d","play Td","play Jd","play Ad","play 3d","play 7c","play 7d","play Kd","play 5d"]],[["play 3s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ah",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250872708272939e+09,NULL,1.79875250872708272939e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m2ca3e4cceabe','amerikaner','defence','[[{"target":5},[0,0,0,0],3,["3s4sTsKs4h6hAh2d4d5c7c9cTc","2sJs2h7hThJh7d8dTd2c3c4cKc","6s9sQs8h9hQh9dJdKdAdJcQcAc","5s7s8sAs3h5hKh3d5d6dQd6c8c"],"","",["pass","pass","bid 8","pass","trump d","name Qd","play 9d","play Qd","play 4d","play 8d","play 6d","play 2d","play Td","play Jd","play Ad","play 3d","play 7c","play 7d","play Kd","play 5d","play Ah","play Th","play Ac","play 6c"]],[["play 5c",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play 9c",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250873327445985e+09,NULL,1.79875250873327445985e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m0264ae53947c','amerikaner','defence','[[{"target":5},[0,0,0,0],3,["3s4sTsKs4h6hAh2d4d5c7c9cTc","2sJs2h7hThJh7d8dTd2c3c4cKc","6s9sQs8h9hQh9dJdKdAdJcQcAc","5s7s8sAs3h5hKh3d5d6dQd6c8c"],"","",["pass","pass","bid 8","pass","trump d","name Qd","play 9d","play Qd","play 4d","play 8d","play 6d","play 2d","play Td","play Jd","play Ad","play 3d","play 7c","play 7d","play Kd","play 5d","play Ah","play Th","play Ac","play 6c","play 9c","play 4c","play Qc","play 8c","play 5c","play Kc","play Js","play Qs","play As"]],[["play 3s",true,0,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]],["play Ts",false,2,["reason","{bid} makes {percent}% of the time",{"bid":9,"percent":78},"figures"]]]]',0,1.79875250874394178391e+09,NULL,1.79875250874394178391e+09);
CREATE TABLE pad_followers (
	pad_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (pad_id, person)
);
INSERT INTO "pad_followers" VALUES('7VNNZ2oPi88QFSZmp8Ecvg','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b','{"seat": 3, "copy": null}');
INSERT INTO "pad_followers" VALUES('16spbFqyCXmSAbE1y0STeg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','{"seat": null, "copy": null}');
CREATE TABLE pad_keepers (
	pad_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (pad_id, person)
);
INSERT INTO "pad_keepers" VALUES('7VNNZ2oPi88QFSZmp8Ecvg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "pad_keepers" VALUES('pw3Npk9TCb6u5hhnKt6_3w','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "pad_keepers" VALUES('16spbFqyCXmSAbE1y0STeg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
CREATE TABLE pads (
	pad_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	keeper VARCHAR(64) NOT NULL, 
	opened FLOAT NOT NULL, 
	at FLOAT NOT NULL, 
	data TEXT NOT NULL, club_id VARCHAR(32), 
	PRIMARY KEY (pad_id)
);
INSERT INTO "pads" VALUES('7VNNZ2oPi88QFSZmp8Ecvg',4,'e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79875250617674374573e+09,1.79875250617674756052e+09,'{"names":["Anna","Bj\u00f8rn","Chiara","Dag","Elin"],"rules":{"target":9},"first_dealer":0,"entries":[{"kind":"contract","caller":0,"partner":1,"bid":9,"tricks":[null,null,1,0,0]}],"next":null,"offer":null,"receipts":["0e5761358e0cdf98","104923afeee57222","10cd1220a7cdcf93"],"begun":true,"start":[0,2,0,0,0],"changes":[{"kind":"seating","after":0,"joins":4,"leaves":null,"follows":3,"new":true,"dealer":null},{"kind":"adjustment","after":0,"points":[1,1,1,1,1],"note":"Sent"}]}','Ju_xPmpxeoBx6d9wnrhaxw');
INSERT INTO "pads" VALUES('pw3Npk9TCb6u5hhnKt6_3w',7,'e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79875250659979271888e+09,1.79875250662962889668e+09,'{"names":["North","East","South","West","S\u00f8r\u00f8st"],"rules":{"all_pass":"pass-round"},"first_dealer":0,"entries":[{"kind":"contract","caller":0,"partner":2,"bid":8,"tricks":[null,2,null,1,1]},{"kind":"thrown-in","caller":null,"partner":null,"bid":null,"tricks":[]},{"kind":"pass-round","caller":null,"partner":null,"bid":null,"tricks":[4,3,2,0,1]},{"kind":"contract","caller":3,"partner":null,"bid":"amerikaner","tricks":[0,0,0,null,0]}],"next":"16spbFqyCXmSAbE1y0STeg","offer":null,"receipts":["127e9c3abb615c96","6bbf52feac07ec5e","15748ee11fa2e916","b5127a34c3642fec","523bee6045e16ad1"],"begun":true}',NULL);
INSERT INTO "pads" VALUES('16spbFqyCXmSAbE1y0STeg',1,'e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79875250662959933279e+09,1.79875250662959933279e+09,'{"names":["North","East","South","West","S\u00f8r\u00f8st"],"rules":{"all_pass":"pass-round"},"first_dealer":3,"entries":[],"next":null,"offer":null,"receipts":[],"begun":false}',NULL);
CREATE TABLE players (
	person VARCHAR(64) NOT NULL, 
	name TEXT, 
	recovery_hash VARCHAR(64), 
	PRIMARY KEY (person), 
	UNIQUE (recovery_hash)
);
INSERT INTO "players" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','North','279aeaac84bf8978b95fc8f5b5682edcb25b94ef931042bf9a778114264d71ba');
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
INSERT INTO "puzzle_ratings" VALUES('e968c9b59828','americana',1.37353301776278658504e+03,1.47860283468837678806e+02);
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
INSERT INTO "puzzle_tries" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','e968c9b59828','americana','bet-or-check','check',1,1.79875250721203112599e+09);
CREATE TABLE records (
	record_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	at FLOAT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (record_id)
);
INSERT INTO "records" VALUES('apdUOQynxsr4oPjZ3_WA-WAq','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79875250663744974135e+09,'format = 1
game = "amerikaner"
players = ["North", "East", "Fox", "Otter"]

[rules]
target = 5

[[deals]]
hands = [
  "3s 4s Ts Ks 4h 6h Ah 2d 4d 5c 7c 9c Tc",
  "2s Js 2h 7h Th Jh 7d 8d Td 2c 3c 4c Kc",
  "6s 9s Qs 8h 9h Qh 9d Jd Kd Ad Jc Qc Ac",
  "5s 7s 8s As 3h 5h Kh 3d 5d 6d Qd 6c 8c",
]
moves = [
  "p1 pass", "p2 pass", "p3 bid 8", "p4 pass", "p3 trump d", "p3 name Qd", "p3 play 9d",
  "p4 play Qd", "p1 play 4d", "p2 play 8d", "p4 play 6d", "p1 play 2d", "p2 play Td",
  "p3 play Jd", "p3 play Ad", "p4 play 3d", "p1 play 7c", "p2 play 7d", "p3 play Kd",
  "p4 play 5d", "p1 play Ah", "p2 play Th", "p3 play Ac", "p4 play 6c", "p1 play 9c",
  "p2 play 4c", "p3 play Qc", "p4 play 8c", "p1 play 5c", "p2 play Kc", "p2 play Js",
  "p3 play Qs", "p4 play As", "p1 play Ts", "p4 play Kh", "p1 play 4h", "p2 play 2h",
  "p3 play 8h", "p4 play 5s", "p1 play Ks", "p2 play 2s", "p3 play 6s", "p1 play 4s",
  "p2 play 2c", "p3 play 9s", "p4 play 7s", "p3 play Qh", "p4 play 3h", "p1 play 6h",
  "p2 play 7h", "p3 play Jc", "p4 play 5h", "p1 play Tc", "p2 play 3c", "p3 play 9h",
  "p4 play 8s", "p1 play 3s", "p2 play Jh",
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
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cBWjRDh2_2tOWgSfhReegA',1,'amerikaner',1.79875250588954019542e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','vHHNnrx-kL-uoPtvisH24w',1,'amerikaner',1.79875250560175514225e+09,'helped');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',4,'amerikaner',1.79875250497900724408e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',3,'amerikaner',1.79875250479312348366e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',2,'amerikaner',1.79875250463874721525e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',1,'amerikaner',1.79875250441557550436e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','5gdfiIejfWp76mARyUE6IQ',1,'amerikaner',1.79875250393380880361e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ZE1HzpwGrK965tnmsyYhQg',1,'amerikaner',1.79875250365421223645e+09,'counted');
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
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cBWjRDh2_2tOWgSfhReegA',1,1,'amerikaner',1.79875250588954019542e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cBWjRDh2_2tOWgSfhReegA',1,10,'amerikaner',1.79875250588954019542e+09,'defence','defence','mistake',2.0,2.0,'play Qc','play 9c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cBWjRDh2_2tOWgSfhReegA',1,18,'amerikaner',1.79875250588954019542e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 6s','play 3d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cBWjRDh2_2tOWgSfhReegA',1,22,'amerikaner',1.79875250588954019542e+09,'defence','defence','mistake',2.0,2.0,'play Jh','play 9h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cBWjRDh2_2tOWgSfhReegA',1,23,'amerikaner',1.79875250588954019542e+09,'defence','defence','mistake',2.0,2.0,'play 6d','play Ah');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cBWjRDh2_2tOWgSfhReegA',1,28,'amerikaner',1.79875250588954019542e+09,'defence','defence','mistake',2.0,2.0,'play 9s','play 7s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cBWjRDh2_2tOWgSfhReegA',1,32,'amerikaner',1.79875250588954019542e+09,'defence','defence','mistake',2.0,2.0,'play 4d','play 3d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cBWjRDh2_2tOWgSfhReegA',1,38,'amerikaner',1.79875250588954019542e+09,'defence','defence','mistake',2.0,2.0,'play Js','play 7s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cBWjRDh2_2tOWgSfhReegA',1,45,'amerikaner',1.79875250588954019542e+09,'defence','last-tricks','mistake',2.0,2.0,'play 9h','play 4h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cBWjRDh2_2tOWgSfhReegA',1,49,'amerikaner',1.79875250588954019542e+09,'defence','last-tricks','mistake',2.0,2.0,'play 4h','play Ah');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cBWjRDh2_2tOWgSfhReegA',1,54,'amerikaner',1.79875250588954019542e+09,'defence','last-tricks','best',0.0,0.0,'play 7s','play 7s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',4,2,'amerikaner',1.79875250497900724408e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',4,8,'amerikaner',1.79875250497900724408e+09,'defence','defence','mistake',2.0,2.0,'play 9d','play 5d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',4,13,'amerikaner',1.79875250497900724408e+09,'defence','defence','mistake',2.0,2.0,'play Qd','play 5d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',4,16,'amerikaner',1.79875250497900724408e+09,'defence','defence','mistake',2.0,2.0,'play 6d','play 5d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',4,24,'amerikaner',1.79875250497900724408e+09,'defence','defence','mistake',2.0,2.0,'play 6s','play As');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',4,29,'amerikaner',1.79875250497900724408e+09,'defence','defence','mistake',2.0,2.0,'play Qh','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',4,33,'amerikaner',1.79875250497900724408e+09,'defence','defence','mistake',2.0,2.0,'play 2c','play Jc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',4,38,'amerikaner',1.79875250497900724408e+09,'defence','defence','best',0.0,0.0,'play 7s','play 7s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',4,40,'amerikaner',1.79875250497900724408e+09,'defence','defence','mistake',2.0,2.0,'play Th','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',4,48,'amerikaner',1.79875250497900724408e+09,'defence','last-tricks','best',0.0,0.0,'play 9s','play 9s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',4,52,'amerikaner',1.79875250497900724408e+09,'defence','last-tricks','best',0.0,0.0,'play Jc','play Jc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',3,3,'amerikaner',1.79875250479312348366e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',3,12,'amerikaner',1.79875250479312348366e+09,'play','drawing-trumps','mistake',2.0,2.0,'play 6s','play Ks');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',3,20,'amerikaner',1.79875250479312348366e+09,'play','making','mistake',2.0,2.0,'play Qd','play Kh');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',3,27,'amerikaner',1.79875250479312348366e+09,'play','making','mistake',2.0,2.0,'play Kc','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',3,28,'amerikaner',1.79875250479312348366e+09,'play','making','best',0.0,0.0,'play Kh','play Kh');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',3,32,'amerikaner',1.79875250479312348366e+09,'play','making','mistake',2.0,2.0,'play Th','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',3,36,'amerikaner',1.79875250479312348366e+09,'play','making','mistake',2.0,2.0,'play 2h','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',3,41,'amerikaner',1.79875250479312348366e+09,'play','making','mistake',2.0,2.0,'play 5c','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',3,45,'amerikaner',1.79875250479312348366e+09,'play','last-tricks','best',0.0,0.0,'play 3c','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',3,49,'amerikaner',1.79875250479312348366e+09,'play','last-tricks','mistake',2.0,2.0,'play Qc','play 3h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',3,53,'amerikaner',1.79875250479312348366e+09,'play','last-tricks','mistake',2.0,2.0,'play 6c','play 3h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',2,4,'amerikaner',1.79875250463874721525e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',2,11,'amerikaner',1.79875250463874721525e+09,'play','drawing-trumps','mistake',2.0,2.0,'play 7d','play Qc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',2,22,'amerikaner',1.79875250463874721525e+09,'play','making','best',0.0,0.0,'play 2h','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',2,25,'amerikaner',1.79875250463874721525e+09,'play','making','best',0.0,0.0,'play Tc','play Tc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',2,31,'amerikaner',1.79875250463874721525e+09,'play','making','mistake',2.0,2.0,'play 8h','play As');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',2,37,'amerikaner',1.79875250463874721525e+09,'play','trump-or-throw','mistake',2.0,2.0,'play As','play 6s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',2,41,'amerikaner',1.79875250463874721525e+09,'play','making','mistake',2.0,2.0,'play 7s','play 6s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',2,46,'amerikaner',1.79875250463874721525e+09,'play','last-tricks','mistake',2.0,2.0,'play 6h','play 6s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',1,1,'amerikaner',1.79875250441557550436e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 8');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',1,9,'amerikaner',1.79875250441557550436e+09,'defence','defence','mistake',2.0,2.0,'play 9h','play 3h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',1,14,'amerikaner',1.79875250441557550436e+09,'defence','defence','mistake',2.0,2.0,'play 3s','play Ks');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',1,16,'amerikaner',1.79875250441557550436e+09,'defence','defence','mistake',2.0,2.0,'play Ac','play 4c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',1,19,'amerikaner',1.79875250441557550436e+09,'defence','defence','mistake',2.0,2.0,'play 4c','play Jc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',1,29,'amerikaner',1.79875250441557550436e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 5d','play 4d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',1,33,'amerikaner',1.79875250441557550436e+09,'defence','defence','mistake',2.0,2.0,'play Kd','play 4d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',1,41,'amerikaner',1.79875250441557550436e+09,'defence','defence','mistake',2.0,2.0,'play 2s','play Ks');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',1,47,'amerikaner',1.79875250441557550436e+09,'defence','last-tricks','best',0.0,0.0,'play Jc','play Jc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','SrdTYtKDN67Gj_H3s8aKGg',1,53,'amerikaner',1.79875250441557550436e+09,'defence','last-tricks','mistake',2.0,2.0,'play Tc','play 6c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','5gdfiIejfWp76mARyUE6IQ',1,1,'amerikaner',1.79875250393380880361e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 10');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','5gdfiIejfWp76mARyUE6IQ',1,11,'amerikaner',1.79875250393380880361e+09,'play','making','mistake',2.0,2.0,'play 3s','play As');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','5gdfiIejfWp76mARyUE6IQ',1,17,'amerikaner',1.79875250393380880361e+09,'play','making','best',0.0,0.0,'play Ad','play Ad');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','5gdfiIejfWp76mARyUE6IQ',1,19,'amerikaner',1.79875250393380880361e+09,'play','making','mistake',2.0,2.0,'play 7h','play Ah');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','5gdfiIejfWp76mARyUE6IQ',1,26,'amerikaner',1.79875250393380880361e+09,'play','making','mistake',2.0,2.0,'play 8d','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','5gdfiIejfWp76mARyUE6IQ',1,28,'amerikaner',1.79875250393380880361e+09,'play','trump-or-throw','mistake',2.0,2.0,'play 6h','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','5gdfiIejfWp76mARyUE6IQ',1,34,'amerikaner',1.79875250393380880361e+09,'play','making','mistake',2.0,2.0,'play Jh','play 3h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','5gdfiIejfWp76mARyUE6IQ',1,36,'amerikaner',1.79875250393380880361e+09,'play','trump-or-throw','mistake',2.0,2.0,'play As','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','5gdfiIejfWp76mARyUE6IQ',1,42,'amerikaner',1.79875250393380880361e+09,'play','trump-or-throw','mistake',2.0,2.0,'play Ah','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','5gdfiIejfWp76mARyUE6IQ',1,51,'amerikaner',1.79875250393380880361e+09,'play','last-tricks','mistake',2.0,2.0,'play 5d','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ZE1HzpwGrK965tnmsyYhQg',1,1,'amerikaner',1.79875250365421223645e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ZE1HzpwGrK965tnmsyYhQg',1,9,'amerikaner',1.79875250365421223645e+09,'defence','defence','mistake',2.0,2.0,'play 4d','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ZE1HzpwGrK965tnmsyYhQg',1,17,'amerikaner',1.79875250365421223645e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 7c','play 3s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ZE1HzpwGrK965tnmsyYhQg',1,21,'amerikaner',1.79875250365421223645e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Ah','play 3s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ZE1HzpwGrK965tnmsyYhQg',1,25,'amerikaner',1.79875250365421223645e+09,'defence','defence','mistake',2.0,2.0,'play 9c','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ZE1HzpwGrK965tnmsyYhQg',1,29,'amerikaner',1.79875250365421223645e+09,'defence','defence','best',0.0,0.0,'play 5c','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ZE1HzpwGrK965tnmsyYhQg',1,34,'amerikaner',1.79875250365421223645e+09,'defence','defence','mistake',2.0,2.0,'play Ts','play 3s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ZE1HzpwGrK965tnmsyYhQg',1,36,'amerikaner',1.79875250365421223645e+09,'defence','defence','best',0.0,0.0,'play 4h','play 4h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ZE1HzpwGrK965tnmsyYhQg',1,40,'amerikaner',1.79875250365421223645e+09,'defence','defence','best',0.0,0.0,'play Ks','play Ks');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ZE1HzpwGrK965tnmsyYhQg',1,43,'amerikaner',1.79875250365421223645e+09,'defence','last-tricks','mistake',2.0,2.0,'play 4s','play 3s');
CREATE TABLE secrets (
	purpose VARCHAR(32) NOT NULL, 
	secret VARCHAR(64) NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "secrets" VALUES('daily','52b9fa029b1045ade760071531a086123883c97b682d531b6e43bf52ae9fce25');
CREATE TABLE sitters (
	table_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "sitters" VALUES('ZE1HzpwGrK965tnmsyYhQg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('ZE1HzpwGrK965tnmsyYhQg','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('5gdfiIejfWp76mARyUE6IQ','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('5gdfiIejfWp76mARyUE6IQ','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('sorVfQ0i9ZXliV39Z38rBQ','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('sorVfQ0i9ZXliV39Z38rBQ','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('7Do8zGgCw-ahqqNtuyQVRg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('7Do8zGgCw-ahqqNtuyQVRg','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('v-Y8OG10Aeh9uVCvYTpgXA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('SrdTYtKDN67Gj_H3s8aKGg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('SrdTYtKDN67Gj_H3s8aKGg','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('RJVCWMsNm0um7v9nC0pQhg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('RJVCWMsNm0um7v9nC0pQhg','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('F57ULtEqY2I8ONgtK3ZQHA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('F57ULtEqY2I8ONgtK3ZQHA','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('vHHNnrx-kL-uoPtvisH24w','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('R3nQH6B2scwFx8iYShddpQ','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('YN0Wy7BUGojA7cpRBAPKMg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('cBWjRDh2_2tOWgSfhReegA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('8mBvc7kum1xl9C2uStZJxg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('QrhhmO_68XZ-Sx8bH43XqQ','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('ICSYeatZmj4rgpIkLeo-pQ','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
CREATE TABLE solvers (
	person VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	mean FLOAT NOT NULL, 
	deviation FLOAT NOT NULL, 
	PRIMARY KEY (person, game)
);
INSERT INTO "solvers" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','americana',1.55590220539798883693e+03,1.92882140712270455651e+02);
CREATE INDEX ix_sitters_person ON sitters (person);
CREATE INDEX ix_pad_keepers_person ON pad_keepers (person);
CREATE INDEX ix_leavers_person ON leavers (person);
CREATE INDEX ix_devices_signed_out ON devices (signed_out);
CREATE INDEX ix_devices_person ON devices (person);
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
