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
INSERT INTO "club_changes" VALUES('6D3cIcoug8TrkvkyRwgozw',11,1.79875346257608366017e+09,'{"kind":"match-added","by":"rbBPNUdhrdzp","match":"PbgbHzJP1l89bNTqpQzjYA","game":"amerikaner","date":1798753462.570523,"after":[{"member":"JCp5UDbt0Xc5","points":9,"won":true},{"member":"JS0mQZRoSJKp","points":1,"won":false}]}');
INSERT INTO "club_changes" VALUES('6D3cIcoug8TrkvkyRwgozw',12,1.79875346259867572784e+09,'{"kind":"match-corrected","by":"rbBPNUdhrdzp","match":"PbgbHzJP1l89bNTqpQzjYA","game":"amerikaner","date":1798753462.570523,"before":[{"member":"JCp5UDbt0Xc5","points":9,"won":true},{"member":"JS0mQZRoSJKp","points":1,"won":false}],"after":[{"member":"UqRei8Hib7OC","points":3,"won":false},{"member":null,"points":9,"won":true}],"note":"Feil"}');
CREATE TABLE club_match_players (
	club_id VARCHAR(32) NOT NULL, 
	match_id VARCHAR(32) NOT NULL, 
	player VARCHAR(64) NOT NULL, 
	PRIMARY KEY (club_id, match_id, player)
);
INSERT INTO "club_match_players" VALUES('6D3cIcoug8TrkvkyRwgozw','JRAcxs-Nkv1slDKnTsP9Vg','sPK9scJw3KbI');
INSERT INTO "club_match_players" VALUES('6D3cIcoug8TrkvkyRwgozw','JRAcxs-Nkv1slDKnTsP9Vg','JCp5UDbt0Xc5');
INSERT INTO "club_match_players" VALUES('6D3cIcoug8TrkvkyRwgozw','JRAcxs-Nkv1slDKnTsP9Vg','31dxy7hZquNF');
INSERT INTO "club_match_players" VALUES('6D3cIcoug8TrkvkyRwgozw','JRAcxs-Nkv1slDKnTsP9Vg','JS0mQZRoSJKp');
INSERT INTO "club_match_players" VALUES('6D3cIcoug8TrkvkyRwgozw','JRAcxs-Nkv1slDKnTsP9Vg','sgFlpxvnaGPu');
INSERT INTO "club_match_players" VALUES('6D3cIcoug8TrkvkyRwgozw','PbgbHzJP1l89bNTqpQzjYA','UqRei8Hib7OC');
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
INSERT INTO "club_matches" VALUES('6D3cIcoug8TrkvkyRwgozw','JRAcxs-Nkv1slDKnTsP9Vg','pad','amerikaner',1.79875346251162767405e+09,NULL,NULL,'{"anna": "JCp5UDbt0Xc5", "bj\u00f8rn": "sPK9scJw3KbI", "chiara": "sgFlpxvnaGPu", "dag": "JS0mQZRoSJKp", "elin": "31dxy7hZquNF"}',10,1.79875346251163196562e+09,'["JRAcxs-Nkv1slDKnTsP9Vg","pad","amerikaner",false,true,1798753462.5116277,1,[["JCp5UDbt0Xc5","",false,false,[9],[0,10],1,false,0,null],["sPK9scJw3KbI","",false,true,[9],[2,12],1,false,0,null],["sgFlpxvnaGPu","",false,false,[1],[0,2],1,false,0,null],["JS0mQZRoSJKp","",false,false,[0],[0,1],1,false,0,null],["31dxy7hZquNF","",false,false,[0],[0,1],1,false,0,null]],[[1,0,1,9,10,true]],false,null,false,false]',NULL,0);
INSERT INTO "club_matches" VALUES('6D3cIcoug8TrkvkyRwgozw','PbgbHzJP1l89bNTqpQzjYA','added','amerikaner',1.79875346257052302358e+09,NULL,NULL,NULL,11,1.79875346257052302358e+09,'["PbgbHzJP1l89bNTqpQzjYA","added","amerikaner",false,true,1798753462.570523,0,[["JCp5UDbt0Xc5","",false,true,[],[9],9,false,0,null],["JS0mQZRoSJKp","",false,false,[],[1],1,false,0,null]],[],false,null,false,false]','["PbgbHzJP1l89bNTqpQzjYA","added","amerikaner",false,true,1798753462.570523,0,[["UqRei8Hib7OC","",false,false,[],[3],3,false,0,null],["guest gjest","Gjest",false,true,[],[9],9,false,0,null]],[],false,null,false,false]',0);
INSERT INTO "club_matches" VALUES('6D3cIcoug8TrkvkyRwgozw','a9Wn0nSNKZFdYdY-f9d-Lg','table','amerikaner',1.79875346261913824077e+09,0,'a9Wn0nSNKZFdYdY-f9d-Lg',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "club_matches" VALUES('6D3cIcoug8TrkvkyRwgozw','1qM6Ic2yzBEpioiceweCEA','table','amerikaner',1.79875346261913824077e+09,0,'a9Wn0nSNKZFdYdY-f9d-Lg',NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE club_people (
	club_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (club_id, person)
);
INSERT INTO "club_people" VALUES('6D3cIcoug8TrkvkyRwgozw','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "club_people" VALUES('6D3cIcoug8TrkvkyRwgozw','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
CREATE TABLE clubs (
	club_id VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (club_id)
);
INSERT INTO "clubs" VALUES('6D3cIcoug8TrkvkyRwgozw',13,'{"id":"6D3cIcoug8TrkvkyRwgozw","name":"Fredagsklubben","link":"ZwkjQlZJhyQ49yfDnS0mBw","members":{"JCp5UDbt0Xc5":{"name":"Anna","active":true,"merged_into":null},"sPK9scJw3KbI":{"name":"Bjørn","active":true,"merged_into":null},"sgFlpxvnaGPu":{"name":"Chiara","active":true,"merged_into":null},"JS0mQZRoSJKp":{"name":"Dag","active":true,"merged_into":null},"31dxy7hZquNF":{"name":"Elin","active":true,"merged_into":null},"UqRei8Hib7OC":{"name":"Fabio","active":true,"merged_into":null}},"people":{"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465":{"id":"rbBPNUdhrdzp","name":"North","role":"organiser","since":1798753461.931815,"member":"JCp5UDbt0Xc5","claim":null},"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b":{"id":"8upLFjgSkBzK","name":"Dag","role":"member","since":1798753462.0981908,"member":"JS0mQZRoSJKp","claim":null}},"seasons":[{"number":1,"name":"","starts":0.0}],"house_rules":{"amerikaner":{"rules":{"target":9},"stack":null}},"place_links":{},"recounts":[[12,1798753462.570523]]}');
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
INSERT INTO "daily_tries" VALUES('americana','2026-12-31','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',0,'poCB6Ld2ZTZjy0IkoX2XnQ',1,1.79875346604443335529e+09,12,'{"gains":[7,5],"moves":[["bet 2","fold","fold","call","bet 2","call","check","check","bet 2","fold"],["bet 2","raise 4","fold","fold","fold"]]}');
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
INSERT INTO "devices" VALUES('3ea8bdc12266d42c97d172ae07534b58497b710403431de3deed98c1342a2f7d','3ea8bdc12266d42c97d172ae07534b58497b710403431de3deed98c1342a2f7d','',0.0,0.0,1.79875346093893051144e+09,1);
INSERT INTO "devices" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','',1.79875346184070539472e+09,1.79875346184070539472e+09,NULL,0);
CREATE TABLE digests (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	form INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "digests" VALUES('pAhBTLAmVSxoKq7SBxKRDw',64,4,'["pAhBTLAmVSxoKq7SBxKRDw","table","amerikaner",false,true,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[1],[0,1],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[1],[0,1],0,false,1,null],["bot 0","Fox",true,true,[8],[0,8],0,false,2,"casual"],["bot 1","Otter",true,true,[8],[0,8],0,false,3,"casual"]],[[1,2,3,8,11,true]],false,null,false,false]');
INSERT INTO "digests" VALUES('4A3LNgW4mrVpjO0UgHO6Hw',10,4,'["4A3LNgW4mrVpjO0UgHO6Hw","table","americana",false,true,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,true,[6],[6,12],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[-6],[6,0],0,false,1,null]],[],false,null,false,false]');
INSERT INTO "digests" VALUES('9YH55xImICsQhMV-p-9HFA',53,4,'["9YH55xImICsQhMV-p-9HFA","table","americana",true,true,0,3,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,true,[11,-11,18],[0,11,0,18],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[-11,11,-11],[0,-11,0,-11],0,false,1,null],["bot 0","Fox",true,false,[null,null,-7],[null,null,0,-7],0,false,3,"random"]],[],false,null,false,false]');
INSERT INTO "digests" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',22,4,'null');
INSERT INTO "digests" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',70,4,'["a9Wn0nSNKZFdYdY-f9d-Lg","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","Anna",false,false,[0],[0,0],0,false,0,null],["bot 0","Fox",true,false,[8],[0,8],0,false,1,"strong"],["bot 1","Otter",true,false,[8],[0,8],0,false,2,"strong"],["bot 2","Lynx",true,false,[2],[0,2],0,false,3,"strong"]],[[1,2,1,8,11,true]],false,"6D3cIcoug8TrkvkyRwgozw",false,true]');
INSERT INTO "digests" VALUES('Xcerhdycjw7urDWh3n6TzA',72,4,'["Xcerhdycjw7urDWh3n6TzA","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[2],[0,2],0,false,0,null],["bot 0","Fox",true,false,[-8],[0,-8],0,false,1,"casual"],["bot 1","Otter",true,false,[-8],[0,-8],0,false,2,"casual"],["bot 2","Lynx",true,false,[4],[0,4],0,false,3,"casual"]],[[1,2,1,8,7,false]],false,null,false,false]');
INSERT INTO "digests" VALUES('23IQGpuMHtiBJUd97jZoRA',5,4,'null');
INSERT INTO "digests" VALUES('NXB3K4PDJd0MmZIQCi9lRA',14,4,'null');
INSERT INTO "digests" VALUES('cWL3YsI9K75-y8ntIgm8UQ',71,4,'["cWL3YsI9K75-y8ntIgm8UQ","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[7],[0,7],0,false,0,null],["bot 0","Fox",true,false,[5],[0,5],0,false,1,"casual"],["bot 1","Otter",true,false,[1],[0,1],0,false,2,"casual"],["bot 2","Lynx",true,false,[7],[0,7],0,false,3,"casual"]],[[1,3,0,7,7,true]],true,null,false,false]');
INSERT INTO "digests" VALUES('nr8ZVv4zVeeVuHas0_CNGg',420,4,'["nr8ZVv4zVeeVuHas0_CNGg","table","amerikaner",false,false,0,7,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[8,-8,0,0,1,9,8],[0,8,0,0,0,1,10,18],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[0,2,3,1,8,2,0],[0,0,2,5,6,14,16,16],0,false,1,null],["bot 0","Fox",true,false,[8,-8,9,8,8,9,8],[0,8,0,9,17,25,34,42],0,false,2,"casual"],["bot 1","Otter",true,false,[3,5,9,8,3,1,3],[0,3,8,17,25,28,29,32],0,false,3,"casual"]],[[1,2,0,8,10,true],[2,2,0,8,6,false],[3,2,3,9,10,true],[4,2,3,8,12,true],[5,2,1,8,9,true],[6,2,0,9,10,true],[7,2,0,8,10,true]],false,null,false,false]');
INSERT INTO "digests" VALUES('7BUX96V3sH_xVnxDTnMzqA',15,4,'["7BUX96V3sH_xVnxDTnMzqA","table","americana",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[-11],[200,189],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[11],[200,211],0,false,1,null]],[],false,null,false,false]');
INSERT INTO "digests" VALUES('b8lGYVscyxHSJUh3sy_r5A',65,4,'["b8lGYVscyxHSJUh3sy_r5A","table","amerikaner",false,false,0,1,[["e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","North",false,false,[7],[0,7],0,false,0,null],["50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","East",false,false,[4],[0,4],0,false,1,null],["bot 0","Fox",true,false,[2],[0,2],0,false,2,"casual"],["bot 1","Otter",true,false,[7],[0,7],0,false,3,"casual"]],[[1,3,0,7,7,true]],false,null,false,false]');
CREATE TABLE evenings (
	evening_id VARCHAR(32) NOT NULL, 
	club_id VARCHAR(32) NOT NULL, 
	at FLOAT NOT NULL, 
	board_key VARCHAR(32), 
	data TEXT NOT NULL, 
	PRIMARY KEY (evening_id), 
	UNIQUE (board_key)
);
INSERT INTO "evenings" VALUES('hpFPgyPS9MLSLRLItwrqEA','6D3cIcoug8TrkvkyRwgozw',1.79875346261191964149e+09,NULL,'{"id":"hpFPgyPS9MLSLRLItwrqEA","club_id":"6D3cIcoug8TrkvkyRwgozw","at":1798753462.6119196,"version":1,"game":"amerikaner","house":{"rules":{"all_pass":"pass-round","redeal":"off","target":9,"max_deals":3},"stack":null},"kind":"table","duplicate_deals":3,"present":["JCp5UDbt0Xc5","JS0mQZRoSJKp"],"rounds":[{"tables":[{"id":"a9Wn0nSNKZFdYdY-f9d-Lg","kind":"table","members":["JCp5UDbt0Xc5"],"seats":4},{"id":"1qM6Ic2yzBEpioiceweCEA","kind":"table","members":["JS0mQZRoSJKp"],"seats":4}]}],"board_key":null}');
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
INSERT INTO "events" VALUES('1qM6Ic2yzBEpioiceweCEA',1,1.7987534626160538196e+09,'Opened','{"game":"amerikaner","rules":{"all_pass":"pass-round","redeal":"off","target":9,"max_deals":3},"start":[0,0,0,0],"levels":["strong","strong","strong","strong"],"code":"G4WRCDT","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":"6D3cIcoug8TrkvkyRwgozw","evening":"hpFPgyPS9MLSLRLItwrqEA","seed":"OVnuzPPy2b2vGJnYhiXFOEOifx2M68WUW7097wp1CdY","daily":null}');
INSERT INTO "events" VALUES('1qM6Ic2yzBEpioiceweCEA',2,1.7987534626160538196e+09,'Reserved','{"seat":0,"member":"JS0mQZRoSJKp"}');
INSERT INTO "events" VALUES('1qM6Ic2yzBEpioiceweCEA',3,1.79875346265005636213e+09,'Seated','{"seat":0,"name":"Dag","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":"JS0mQZRoSJKp"}');
INSERT INTO "events" VALUES('1qM6Ic2yzBEpioiceweCEA',4,1.79875346265005636213e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('1qM6Ic2yzBEpioiceweCEA',5,1.79875346265005636213e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('1qM6Ic2yzBEpioiceweCEA',6,1.79875346265005636213e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('1qM6Ic2yzBEpioiceweCEA',7,1.79875346265005636213e+09,'CardsDealt','{"hands":["6s 7s 8s Ts Qs Ks 7h 9h Jh 3d 4d 5d 9c","2s 4h 5h 6h 8h 8d 9d Qd Ad 2c 4c Jc Ac","4s 5s As 3h Kh Ah 2d Kd 6c 7c 8c Tc Kc","3s 9s Js 2h Th Qh 6d 7d Td Jd 3c 5c Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('23IQGpuMHtiBJUd97jZoRA',1,1.79875346050123691554e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200],"levels":["casual","casual","casual"],"code":null,"clock":null,"home_game":false,"barred":[],"hints":true,"practice":{"deal":1,"move":1,"dealer":2,"guided":true},"bot_names":[],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('23IQGpuMHtiBJUd97jZoRA',2,1.79875346050123691554e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('23IQGpuMHtiBJUd97jZoRA',3,1.79875346050123691554e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('23IQGpuMHtiBJUd97jZoRA',4,1.79875346050123691554e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('23IQGpuMHtiBJUd97jZoRA',5,1.79875346050123691554e+09,'CardsDealt','{"hands":["9c Ac Jc 7c Qc","Kh Ks 8d Kd 8h","Td 9h 7s Js 7d"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('4A3LNgW4mrVpjO0UgHO6Hw',1,1.79875344714922356598e+09,'Opened','{"game":"americana","rules":{},"start":[6,6],"levels":["casual","casual"],"code":"8NKS2RJ","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('4A3LNgW4mrVpjO0UgHO6Hw',2,1.79875344714922356598e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('4A3LNgW4mrVpjO0UgHO6Hw',3,1.79875344717086482044e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('4A3LNgW4mrVpjO0UgHO6Hw',4,1.79875344718203616142e+09,'CardsDealt','{"hands":["Js Qc 9h 8c Jd","7h Kc Ad Td Th"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('4A3LNgW4mrVpjO0UgHO6Hw',5,1.79875344720860624314e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('4A3LNgW4mrVpjO0UgHO6Hw',6,1.79875344722989344596e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('4A3LNgW4mrVpjO0UgHO6Hw',7,1.79875344725142097476e+09,'Moved','{"seat":1,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('4A3LNgW4mrVpjO0UgHO6Hw',8,1.79875344729097390176e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('4A3LNgW4mrVpjO0UgHO6Hw',9,1.79875344730729246145e+09,'Moved','{"seat":1,"move":"raise 3","by":"person"}');
INSERT INTO "events" VALUES('4A3LNgW4mrVpjO0UgHO6Hw',10,1.79875344733436679832e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',1,1.79875344742105197906e+09,'Opened','{"game":"americana","rules":{},"start":[200,200],"levels":["casual","casual"],"code":"KDXCGGM","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',2,1.79875344742105197906e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',3,1.79875344743431329723e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',4,1.79875344744504690169e+09,'CardsDealt','{"hands":["Jc 8c Qd 7c Ts","Ad 8d Kh 9s 7d"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',5,1.79875344749338388441e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',6,1.79875344751861453054e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',7,1.79875344754232549667e+09,'Moved','{"seat":1,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',8,1.79875344756767106052e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',9,1.79875344760250377657e+09,'Moved','{"seat":1,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',10,1.79875344762932801246e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',11,1.79875344765929913526e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',12,1.79875344769848394396e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',13,1.7987534477263929844e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',14,1.79875344775592017169e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('7BUX96V3sH_xVnxDTnMzqA',15,1.79875344778797769543e+09,'CardsDealt','{"hands":["Kd Qc Ad Ac Js","8h Kh Kc Jd Ts"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',1,1.7987534572277843952e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200,200],"levels":["strong",null,null,null],"code":"NPNRQ5B","clock":3600,"home_game":true,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',2,1.7987534572277843952e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',3,1.79875345726916480064e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',4,1.79875345728974556924e+09,'CardsDealt','{"hands":["8c 7s 9s Ts Ac","9h Qs Kd Kc Qc","",""],"kitty":"","cash_out":[0,0,0,0],"buy_in":[200,200,0,0],"sitting_out":[],"returned":[0,0,0,0],"shared":""}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',5,1798753457.35362,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',6,1.79875345740289402005e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',7,1.79875345744088101394e+09,'Moved','{"seat":1,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',8,1.79875345748571634297e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',9,1.79875345751098537449e+09,'Moved','{"seat":1,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',10,1.79875345754286575317e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',11,1.79875345758110713953e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',12,1.79875345760653162002e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',13,1.798753457623585701e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',14,1.79875345765403938293e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',15,1.79875345767788267139e+09,'CardsDealt','{"hands":["8h Qs 7s Ks Ts","Ac Ah 8s Qd 7c","",""],"kitty":"","cash_out":[0,0,0,0],"buy_in":[0,0,0,0],"sitting_out":[],"returned":[0,0,0,0],"shared":""}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',16,1.79875345771389651304e+09,'Said','{"seat":1,"text":"Godt spilt, \u00e8 cos\u00ec"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',17,1.7987534577338879109e+09,'ToppedUp','{"seat":1}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',18,1.79875345774731683736e+09,'Seated','{"seat":2,"name":"South","person":"c8434687a5482767b3f74ef63ed7339275021c3cc37d5840bbc10ab415dde7b1","member":null}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',19,1.79875345775415277477e+09,'SatOut','{"seat":2,"on":true}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',20,1.79875345776779150966e+09,'LevelSet','{"seat":3,"level":"random"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',21,1.79875345776779150966e+09,'Seated','{"seat":3,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',22,1.79875345777579331396e+09,'Paused','{"on":true}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',23,1.79875345778339529043e+09,'Paused','{"on":false}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',24,1.79875345781672692302e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',25,1.79875345783507227894e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',26,1.79875345784978628153e+09,'Moved','{"seat":1,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',27,1.79875345788427448267e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',28,1.79875345791142606738e+09,'Moved','{"seat":1,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',29,1.79875345793493700025e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',30,1.79875345796283125877e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',31,1.7987534579789206981e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',32,1.79875345799500060083e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',33,1.79875345803080821044e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',34,1.79875345805926775927e+09,'CardsDealt','{"hands":["9h 9s Ah Tc Ad","Ks Jh 7d Kc Qs","","Td 8h Qc 8s 9d"],"kitty":"","cash_out":[0,0,0,0],"buy_in":[0,0,200,200],"sitting_out":[2],"returned":[0,0,0,0],"shared":""}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',35,1.79875345810828924176e+09,'Left','{"seat":2,"removed":false}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',36,1.79875345811632227901e+09,'HostChanged','{"seat":1}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',37,1.79875345812674975395e+09,'Closed','{"on":true}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',38,1.798753458161437273e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',39,1.79875345816438102718e+09,'Moved','{"seat":3,"move":"call","by":"room"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',40,1.79875345818375515938e+09,'Moved','{"seat":0,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',41,1.79875345821910762782e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',42,1.79875345824288415913e+09,'Moved','{"seat":1,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',43,1.79875345825137281422e+09,'Moved','{"seat":3,"move":"call","by":"room"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',44,1.79875345828221821784e+09,'Moved','{"seat":0,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',45,1.79875345831806325918e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',46,1.79875345832929682725e+09,'Moved','{"seat":3,"move":"call","by":"room"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',47,1.7987534583395755291e+09,'Moved','{"seat":3,"move":"check","by":"room"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',48,1.79875345838408374782e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',49,1.79875345843567419046e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',50,1.79875345844248723985e+09,'Moved','{"seat":3,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',51,1.79875345850751686095e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',52,1.79875345853462219238e+09,'Moved','{"seat":1,"move":"call","by":"person"}');
INSERT INTO "events" VALUES('9YH55xImICsQhMV-p-9HFA',53,1.79875345863850283627e+09,'Rematched','{"table":"g1LWllDkiPfiUmm65zu2AA"}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',1,1.79875346039006042478e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["strong","strong","strong","strong"],"code":null,"clock":null,"home_game":false,"barred":[],"hints":true,"practice":{"deal":1,"move":6,"dealer":3,"guided":false},"bot_names":[],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',2,1.79875346039006042478e+09,'Seated','{"seat":1,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',3,1.79875346039006042478e+09,'Seated','{"seat":0,"name":"North 2","person":null,"member":null}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',4,1.79875346039006042478e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',5,1.79875346039006042478e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',6,1.79875346039006042478e+09,'CardsDealt','{"hands":["6s Ks 6h Jh Kh Ah 2d 4d 5d 9d Td Kd Ac","3s 4s As 2h 5h 8h Jd Qd Ad 2c 4c 8c Jc","2s 7s 9s Js 3h 4h 7h 6d 7d 3c 7c 9c Tc","5s 8s Ts Qs 9h Th Qh 3d 8d 5c 6c Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',7,1.79875346039006042478e+09,'Moved','{"seat":0,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',8,1.79875346039006042478e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',9,1.79875346039006042478e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',10,1.79875346039006042478e+09,'Moved','{"seat":3,"move":"bid 7","by":"room"}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',11,1.79875346039006042478e+09,'Moved','{"seat":3,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',12,1.79875346058810067174e+09,'Moved','{"seat":3,"move":"name Ac","by":"room"}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',13,1.79875346063188052171e+09,'Moved','{"seat":3,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('NXB3K4PDJd0MmZIQCi9lRA',14,1.79875346065126419069e+09,'Moved','{"seat":0,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',1,1.79875346079830288883e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"SGGBFQK","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',2,1.79875346079830288883e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',3,1.79875346085081338877e+09,'Seated','{"seat":1,"name":"Former player","person":"forgotten-cb99e144fcd33865dc9ed88dcead55c2ee3613eedffad5b969770a","member":null}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',4,1.79875346087829136843e+09,'Erased','{"notice":false}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',5,1.79875346087829136843e+09,'Left','{"seat":1,"removed":false}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',6,1.79875346087829136843e+09,'Erased','{"notice":true}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',7,1.79875346123874258995e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',8,1.79875346123874258995e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',9,1.79875346123874258995e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',10,1.79875346123874258995e+09,'CardsDealt','{"hands":["7s Qs 7h 8h 9h 6d Kd 3c 6c Jc Qc Kc Ac","2s 3s 5s 8s 9s 3h Qh 8d Td Jd 5c 8c 9c","Js As 2h 5h Kh Ah 2d 4d 5d 7d 2c 7c Tc","4s 6s Ts Ks 4h 6h Th Jh 3d 9d Qd Ad 4c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',11,1798753461.26953,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',12,1.79875346127572274205e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',13,1.7987534612849867344e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',14,1.79875346129733681681e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',15,1.79875346130065345761e+09,'Moved','{"seat":2,"move":"trump h","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',16,1.79875346132110142715e+09,'Moved','{"seat":2,"move":"name Qh","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',17,1.79875346132241630556e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',18,1.79875346133209156997e+09,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',19,1.7987534613589019776e+09,'Moved','{"seat":0,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',20,1.79875346136926269526e+09,'Moved','{"seat":1,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',21,1.7987534613863346576e+09,'Moved','{"seat":1,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',22,1.79875346140082979199e+09,'Moved','{"seat":2,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',23,1.79875346140948796274e+09,'Moved','{"seat":3,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',24,1.79875346142838883397e+09,'Moved','{"seat":0,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',25,1.79875346143380165095e+09,'Moved','{"seat":2,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',26,1.79875346143577265743e+09,'Moved','{"seat":3,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',27,1.79875346146131873123e+09,'Moved','{"seat":0,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',28,1.79875346146239185329e+09,'Moved','{"seat":1,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',29,1.79875346146423745153e+09,'Moved','{"seat":2,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',30,1.7987534614696249962e+09,'Moved','{"seat":3,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',31,1.79875346149013257027e+09,'Moved','{"seat":0,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',32,1.79875346149125981331e+09,'Moved','{"seat":1,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',33,1.79875346149770641329e+09,'Moved','{"seat":2,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',34,1.79875346149869704244e+09,'Moved','{"seat":3,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',35,1.79875346151073122022e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',36,1.79875346151353168481e+09,'Moved','{"seat":1,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',37,1.79875346151857161522e+09,'Moved','{"seat":3,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',38,1798753461.53381,'Moved','{"seat":0,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',39,1.79875346153473877905e+09,'Moved','{"seat":1,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',40,1.79875346153790235514e+09,'Moved','{"seat":2,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',41,1.79875346154515719414e+09,'Moved','{"seat":3,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',42,1.79875346156572699552e+09,'Moved','{"seat":0,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',43,1.79875346156663179402e+09,'Moved','{"seat":1,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',44,1.79875346156857728961e+09,'Moved','{"seat":2,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',45,1.79875346157026243208e+09,'Moved','{"seat":3,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',46,1.79875346159086918831e+09,'Moved','{"seat":0,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',47,1.7987534615971636772e+09,'Moved','{"seat":1,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',48,1.79875346160103178022e+09,'Moved','{"seat":2,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',49,1.79875346160700297359e+09,'Moved','{"seat":2,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',50,1.7987534616094322205e+09,'Moved','{"seat":3,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',51,1.79875346163270187372e+09,'Moved','{"seat":0,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',52,1.79875346163768887524e+09,'Moved','{"seat":1,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',53,1.79875346165185499196e+09,'Moved','{"seat":0,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',54,1.79875346165761423105e+09,'Moved','{"seat":1,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',55,1.79875346165953850746e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',56,1.79875346166017484666e+09,'Moved','{"seat":3,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',57,1.7987534616675276756e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',58,1.79875346168285441396e+09,'Moved','{"seat":0,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',59,1.7987534616837031841e+09,'Moved','{"seat":1,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',60,1.79875346168927288054e+09,'Moved','{"seat":2,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',61,1.79875346169012594217e+09,'Moved','{"seat":1,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',62,1.79875346169085812567e+09,'Moved','{"seat":2,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',63,1.79875346169833588596e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',64,1.79875346171108508111e+09,'Moved','{"seat":0,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',65,1.79875346171761822701e+09,'Moved','{"seat":1,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',66,1.79875346171949267387e+09,'Moved','{"seat":2,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',67,1.79875346172001910208e+09,'Moved','{"seat":3,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',68,1.79875346173598909377e+09,'Moved','{"seat":0,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',69,1.79875346176124954224e+09,'CardsDealt','{"hands":["5s 7s Js 4h Th Qh 8d 9d 6c 8c 9c Kc Ac","8s Ts 3h 6h 8h Kh Ah 6d Td Qd Ad 3c Jc","2s 9s As 2h 9h Jh 2d Kd 2c 4c 5c Tc Qc","3s 4s 6s Qs Ks 5h 7h 3d 4d 5d 7d Jd 7c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',70,1.79875346176642155644e+09,'Moved','{"seat":1,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',71,1.79875346176911592478e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('Xcerhdycjw7urDWh3n6TzA',72,1.79875346178008246422e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('ZAukox_pUGylcpC4SoWmfw',1,1.79875344786014914515e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"WKZW7ZR","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('ZAukox_pUGylcpC4SoWmfw',2,1.79875344786014914515e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',1,1.79875346261487913134e+09,'Opened','{"game":"amerikaner","rules":{"all_pass":"pass-round","redeal":"off","target":9,"max_deals":3},"start":[0,0,0,0],"levels":["strong","strong","strong","strong"],"code":"R873FNN","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":"6D3cIcoug8TrkvkyRwgozw","evening":"hpFPgyPS9MLSLRLItwrqEA","seed":"OVnuzPPy2b2vGJnYhiXFOEOifx2M68WUW7097wp1CdY","daily":null}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',2,1.79875346261487913134e+09,'Reserved','{"seat":0,"member":"JCp5UDbt0Xc5"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',3,1.79875346264122843746e+09,'Seated','{"seat":0,"name":"Anna","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":"JCp5UDbt0Xc5"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',4,1.79875346264122843746e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',5,1.79875346264122843746e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',6,1.79875346264122843746e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',7,1.79875346264122843746e+09,'CardsDealt','{"hands":["6s 7s 8s Ts Qs Ks 7h 9h Jh 3d 4d 5d 9c","2s 4h 5h 6h 8h 8d 9d Qd Ad 2c 4c Jc Ac","4s 5s As 3h Kh Ah 2d Kd 6c 7c 8c Tc Kc","3s 9s Js 2h Th Qh 6d 7d Td Jd 3c 5c Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',8,1.79875346266024971004e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',9,1.79875346266715383531e+09,'Moved','{"seat":1,"move":"bid 7","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',10,1.79875346269516682624e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',11,1.79875346271562671666e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',12,1.79875346274907946591e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',13,1.79875346276785469052e+09,'Moved','{"seat":2,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',14,1.79875346278072881702e+09,'Moved','{"seat":2,"move":"name Ac","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',15,1.79875346279452323909e+09,'Moved','{"seat":2,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',16,1.79875346280906844138e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',17,1.79875346285080766673e+09,'Moved','{"seat":0,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',18,1.79875346285788726809e+09,'Moved','{"seat":1,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',19,1.79875346290192794805e+09,'Moved','{"seat":1,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',20,1.79875346292335796354e+09,'Moved','{"seat":2,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',21,1.7987534629549007416e+09,'Moved','{"seat":3,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',22,1.79875346300988745687e+09,'Moved','{"seat":0,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',23,1.79875346303128790859e+09,'Moved','{"seat":2,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',24,1.79875346306312775606e+09,'Moved','{"seat":3,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',25,1.79875346311814308169e+09,'Moved','{"seat":0,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',26,1.79875346313955664632e+09,'Moved','{"seat":1,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',27,1.79875346318679857253e+09,'Moved','{"seat":1,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',28,1.79875346322966599469e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',29,1.79875346325023460387e+09,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',30,1.79875346328624558444e+09,'Moved','{"seat":0,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',31,1.79875346330149459839e+09,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',32,1.79875346332812094691e+09,'Moved','{"seat":0,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',33,1.79875346334620523454e+09,'Moved','{"seat":1,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',34,1.79875346335525608063e+09,'Moved','{"seat":2,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',35,1.79875346337311625482e+09,'Moved','{"seat":2,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',36,1.79875346337742471692e+09,'Moved','{"seat":3,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',37,1.79875346340661358829e+09,'Moved','{"seat":0,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',38,1.79875346342814588541e+09,'Moved','{"seat":1,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',39,1.7987534634548103809e+09,'Moved','{"seat":2,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',40,1.79875346346709108352e+09,'Moved','{"seat":3,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',41,1.79875346350321221348e+09,'Moved','{"seat":0,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',42,1.79875346350995922095e+09,'Moved','{"seat":1,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',43,1.79875346352661800381e+09,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',44,1.79875346353976130493e+09,'Moved','{"seat":3,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',45,1.79875346356837844848e+09,'Moved','{"seat":0,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',46,1.79875346357448101042e+09,'Moved','{"seat":1,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',47,1.79875346358480238916e+09,'Moved','{"seat":3,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',48,1.79875346360208106036e+09,'Moved','{"seat":0,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',49,1.7987534636054463386e+09,'Moved','{"seat":1,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',50,1.79875346361192393297e+09,'Moved','{"seat":2,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',51,1.79875346362389326097e+09,'Moved','{"seat":2,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',52,1.79875346363903498652e+09,'Moved','{"seat":3,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',53,1.7987534636628112793e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',54,1.79875346367676782607e+09,'Moved','{"seat":1,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',55,1.79875346369777584071e+09,'Moved','{"seat":1,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',56,1.79875346371344161031e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',57,1.79875346373402118685e+09,'Moved','{"seat":3,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',58,1.79875346376981210712e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',59,1.79875346379259777067e+09,'Moved','{"seat":1,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',60,1.79875346381060385704e+09,'Moved','{"seat":2,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',61,1.79875346383851218226e+09,'Moved','{"seat":3,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',62,1.79875346386166214945e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',63,1.79875346386542510988e+09,'Moved','{"seat":2,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',64,1.79875346387011528018e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',65,1.79875346388620305062e+09,'Moved','{"seat":0,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',66,1.79875346388965058324e+09,'Moved','{"seat":1,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',67,1.79875346392188930517e+09,'CardsDealt','{"hands":["5s 9s Ks 5h 8h Kh 8d Kd 3c 4c 5c Qc Ac","4s 7s 8s Ts 3h 4h 6h Ah 5d 2c 8c 9c Kc","6s As 2h 7h 9h Th Jh Qh 7d Qd 6c Tc Jc","2s 3s Js Qs 2d 3d 4d 6d 9d Td Jd Ad 7c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',68,1.79875346393436026572e+09,'Moved','{"seat":1,"move":"bid 7","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',69,1.79875346394660186764e+09,'Moved','{"seat":2,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg',70,1798753463.96582,'Moved','{"seat":3,"move":"bid 10","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',1,1.79875344512524461748e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"XGQCWBF","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',2,1.79875344512524461748e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',3,1.79875344513850617404e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',4,1.79875344515387344357e+09,'Seated','{"seat":2,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',5,1.79875344515387344357e+09,'Seated','{"seat":3,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',6,1.79875344515387344357e+09,'CardsDealt','{"hands":["2s 4s 7s 8s As 3h Kh Ah 3d 5d Kd Tc Ac","3s Ts Js Qs 4h 5h Th Qh 4d Ad 3c 6c Kc","6s 9s 6h 7h 7d 9d Td Jd Qd 5c 7c 9c Jc","5s Ks 2h 8h 9h Jh 2d 6d 8d 2c 4c 8c Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',7,1.79875344519524145124e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',8,1.79875344523008584974e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',9,1.79875344523821687698e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',10,1.79875344524379920962e+09,'Moved','{"seat":3,"move":"bid 7","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',11,1.79875344526939964298e+09,'Moved','{"seat":3,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',12,1.79875344528566288946e+09,'Moved','{"seat":3,"move":"name Ac","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',13,1.79875344529562878606e+09,'Moved','{"seat":3,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',14,1.7987534453344798088e+09,'Moved','{"seat":0,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',15,1.79875344536096096041e+09,'Moved','{"seat":1,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',16,1.79875344536652708058e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',17,1.79875344539823293684e+09,'Moved','{"seat":0,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',18,1.79875344542709970476e+09,'Moved','{"seat":1,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',19,1.798753445434094429e+09,'Moved','{"seat":2,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',20,1.79875344545030307766e+09,'Moved','{"seat":3,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',21,1.79875344545901608463e+09,'Moved','{"seat":3,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',22,1.79875344550242543218e+09,'Moved','{"seat":0,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',23,1.79875344553009653084e+09,'Moved','{"seat":1,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',24,1.79875344553703689571e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',25,1.79875344557780981061e+09,'Moved','{"seat":1,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',26,1.7987534455814316273e+09,'Moved','{"seat":2,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',27,1.7987534455918438434e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',28,1.7987534456429698467e+09,'Moved','{"seat":0,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',29,1.79875344569180870054e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',30,1.79875344576119208339e+09,'Moved','{"seat":1,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',31,1.79875344577202987673e+09,'Moved','{"seat":2,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',32,1.79875344580308055885e+09,'Moved','{"seat":3,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',33,1.79875344585532855991e+09,'Moved','{"seat":0,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',34,1.79875344589541435241e+09,'Moved','{"seat":1,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',35,1.79875344590645456317e+09,'Moved','{"seat":2,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',36,1.79875344592829012873e+09,'Moved','{"seat":3,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',37,1.79875344600102829925e+09,'Moved','{"seat":0,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',38,1.79875344603026795392e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',39,1.79875344603794574734e+09,'Moved','{"seat":2,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',40,1.7987534460483982563e+09,'Moved','{"seat":3,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',41,1.79875344605209279056e+09,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',42,1.79875344610251331322e+09,'Moved','{"seat":0,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',43,1798753446.14478,'Moved','{"seat":1,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',44,1.79875344614896202086e+09,'Moved','{"seat":2,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',45,1.7987534461589956284e+09,'Moved','{"seat":3,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',46,1.79875344621076750759e+09,'Moved','{"seat":0,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',47,1.79875344624833869927e+09,'Moved','{"seat":1,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',48,1.79875344625346827512e+09,'Moved','{"seat":2,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',49,1.79875344627680349351e+09,'Moved','{"seat":2,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',50,1.79875344630595421788e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',51,1.79875344633727645869e+09,'Moved','{"seat":0,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',52,1.79875344638356900218e+09,'Moved','{"seat":1,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',53,1.79875344640074872975e+09,'Moved','{"seat":2,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',54,1.79875344642170834543e+09,'Moved','{"seat":3,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',55,1.79875344645012283329e+09,'Moved','{"seat":0,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',56,1.79875344648365449902e+09,'Moved','{"seat":1,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',57,1.79875344653288149832e+09,'Moved','{"seat":1,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',58,1.79875344653439664843e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',59,1.79875344654406785962e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',60,1.79875344696792531006e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',61,1.79875344699436640746e+09,'Moved','{"seat":1,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',62,1.79875344699924588198e+09,'Moved','{"seat":2,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',63,1.79875344700640463829e+09,'Moved','{"seat":3,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',64,1.79875344702821350099e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('b8lGYVscyxHSJUh3sy_r5A',65,1.79875344706204652782e+09,'CardsDealt','{"hands":["6s 7s Qs As 8h Jh 8d 9d Jd 8c 9c Jc Kc","2s 3s 4s 5s Ts 3h 4d 6d Td Ad 3c 4c 6c","8s 9s Js Ks 2h 9h Th 3d 7d Kd 2c 5c 7c","4h 5h 6h 7h Qh Kh Ah 2d 5d Qd Tc Qc Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',1,1.79875345884094524386e+09,'Opened','{"game":"amerikaner","rules":{},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"535QRPZ","clock":null,"home_game":false,"barred":[],"hints":true,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',2,1.79875345884094524386e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',3,1.79875345885383391376e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',4,1.79875345885383391376e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',5,1.79875345885383391376e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',6,1.79875345885383391376e+09,'CardsDealt','{"hands":["6s Ks 6h Jh Kh Ah 2d 4d 5d 9d Td Kd Ac","3s 4s As 2h 5h 8h Jd Qd Ad 2c 4c 8c Jc","2s 7s 9s Js 3h 4h 7h 6d 7d 3c 7c 9c Tc","5s 8s Ts Qs 9h Th Qh 3d 8d 5c 6c Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',7,1.79875345889948153499e+09,'HintsAllowed','{"on":false}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',8,1.79875345892514848706e+09,'HintsAllowed','{"on":true}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',9,1.79875345895796942717e+09,'HintTaken','{"seat":0}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',10,1.7987534589998996258e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',11,1.79875345901004052165e+09,'Moved','{"seat":1,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',12,1.7987534590232970715e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',13,1.79875345902885317803e+09,'Moved','{"seat":3,"move":"bid 7","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',14,1.79875345903217577934e+09,'Moved','{"seat":3,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',15,1.79875345903359484672e+09,'Moved','{"seat":3,"move":"name Ac","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',16,1.7987534590345039368e+09,'Moved','{"seat":3,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',17,1.79875345907724118227e+09,'Moved','{"seat":0,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',18,1.79875345908705735207e+09,'Moved','{"seat":1,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',19,1.79875345909808897972e+09,'Moved','{"seat":2,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',20,1.79875345914734244344e+09,'Moved','{"seat":0,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',21,1.79875345915738654137e+09,'Moved','{"seat":1,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',22,1.79875345920139312737e+09,'Moved','{"seat":2,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',23,1.79875345921892309183e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',24,1.79875345926074600225e+09,'Moved','{"seat":1,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',25,1.79875345928899335861e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',26,1.79875345929391551019e+09,'Moved','{"seat":3,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',27,1.79875345932950019833e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',28,1.79875345933754539492e+09,'Moved','{"seat":1,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',29,1.79875345935912227626e+09,'Moved','{"seat":2,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',30,1.79875345939046716692e+09,'Moved','{"seat":3,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',31,1.7987534594135482311e+09,'Moved','{"seat":0,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',32,1.79875345941845083234e+09,'Moved','{"seat":1,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',33,1.79875345943102383618e+09,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',34,1.79875345943746376038e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',35,1.79875345948917770384e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',36,1.79875345953020119669e+09,'Moved','{"seat":0,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',37,1.79875345953236889838e+09,'Moved','{"seat":1,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',38,1.79875345954286646843e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',39,1.79875345956178474423e+09,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',40,1.7987534595773375034e+09,'Moved','{"seat":3,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',41,1.79875345960592865944e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',42,1.79875345960989403725e+09,'Moved','{"seat":1,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',43,1.7987534596134915352e+09,'Moved','{"seat":2,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',44,1.79875345961865139004e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',45,1.79875345963814640051e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',46,1.79875345963917183879e+09,'Moved','{"seat":1,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',47,1.79875345964945793151e+09,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',48,1.79875345968279719355e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',49,1.79875345969427514079e+09,'Moved','{"seat":1,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',50,1.79875345971490168566e+09,'Moved','{"seat":2,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',51,1.79875345972404694552e+09,'Moved','{"seat":3,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',52,1.79875345973045182223e+09,'Moved','{"seat":1,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',53,1.79875345973755669591e+09,'Moved','{"seat":2,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',54,1.79875345974881386754e+09,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',55,1.7987534598302521706e+09,'Moved','{"seat":0,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',56,1.7987534598422720432e+09,'Moved','{"seat":3,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',57,1.79875345990296459193e+09,'Moved','{"seat":0,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',58,1.79875345991419744494e+09,'Moved','{"seat":1,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',59,1.79875345993345880511e+09,'Moved','{"seat":2,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',60,1.798753459941313982e+09,'Moved','{"seat":3,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',61,1.798753459987278223e+09,'Moved','{"seat":0,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',62,1.79875346000511431693e+09,'Moved','{"seat":1,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',63,1.79875346001760554309e+09,'Moved','{"seat":2,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',64,1.79875346001982522013e+09,'Moved','{"seat":2,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',65,1.79875346002834868427e+09,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',66,1.79875346008432531351e+09,'Moved','{"seat":0,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',67,1.79875346010947108265e+09,'Moved','{"seat":1,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',68,1.79875346014754271513e+09,'CardsDealt','{"hands":["2s 8h 9h Kh Ah 3d 4d Qd Ad 4c 8c Qc Kc","5s 8s 9s Qs Ks As 2d 5d 8d Kd 2c 3c Jc","7s Ts 2h 4h Th Jh 9d 5c 6c 7c 9c Tc Ac","3s 4s 6s Js 3h 5h 6h 7h Qh 6d 7d Td Jd"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',69,1798753460.1836,'Moved','{"seat":1,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',70,1.79875346023461437231e+09,'Moved','{"seat":2,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('cWL3YsI9K75-y8ntIgm8UQ',71,1.79875346024690747261e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('g1LWllDkiPfiUmm65zu2AA',1,1.79875345863046646119e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200,200],"levels":["strong",null,null,"random"],"code":"CXRFX5Z","clock":3600,"home_game":true,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('g1LWllDkiPfiUmm65zu2AA',2,1.79875345863046646119e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('g1LWllDkiPfiUmm65zu2AA',3,1.79875345863046646119e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('g1LWllDkiPfiUmm65zu2AA',4,1.79875345863046646119e+09,'HostChanged','{"seat":1}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',1,1.79875344790128493307e+09,'Opened','{"game":"amerikaner","rules":{"target":500},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"T58JX2G","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',2,1.79875344790128493307e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',3,1.7987534479144434929e+09,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',4,1.7987534479265654087e+09,'Seated','{"seat":2,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',5,1.7987534479265654087e+09,'Seated','{"seat":3,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',6,1.7987534479265654087e+09,'CardsDealt','{"hands":["3s 5s 8s As 6h Th Ah 5d 8d Td Kd Qc Ac","4s 7s 9s Js Ks 4h 5h Jh Kh 7d 5c 7c Jc","2s 3h Qh 2d 3d Jd Qd Ad 2c 4c 6c Tc Kc","6s Ts Qs 2h 7h 8h 9h 4d 6d 9d 3c 8c 9c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',7,1.79875344794817280773e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',8,1.79875344797157239911e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',9,1.79875344798479199414e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',10,1.7987534479883182048e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',11,1.7987534479941470623e+09,'Moved','{"seat":2,"move":"trump d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',12,1.79875344800629186634e+09,'Moved','{"seat":2,"move":"name Kd","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',13,1.79875344802093696592e+09,'Moved','{"seat":2,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',14,1.7987534480428884029e+09,'Moved','{"seat":3,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',15,1.79875344810829019548e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',16,1.79875344814503264432e+09,'Moved','{"seat":1,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',17,1.79875344819389510159e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',18,1.79875344822995114329e+09,'Moved','{"seat":1,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',19,1.79875344824130225184e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',20,1798753448.26595,'Moved','{"seat":3,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',21,1.79875344826966810231e+09,'Moved','{"seat":3,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',22,1.7987534483570232391e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',23,1.79875344838625717165e+09,'Moved','{"seat":1,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',24,1.79875344838816452028e+09,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',25,1.79875344843848729127e+09,'Moved','{"seat":0,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',26,1.79875344846241259572e+09,'Moved','{"seat":1,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',27,1.79875344846576976772e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',28,1.79875344847865271565e+09,'Moved','{"seat":3,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',29,1.79875344849336385724e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',30,1.79875344849908614156e+09,'Moved','{"seat":3,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',31,1.79875344853052210802e+09,'Moved','{"seat":0,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',32,1.79875344854825234414e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',33,1.79875344855795764927e+09,'Moved','{"seat":2,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',34,1.79875344856957602502e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',35,1.79875344860137414927e+09,'Moved','{"seat":0,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',36,1.7987534486180968285e+09,'Moved','{"seat":1,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',37,1.79875344862216567987e+09,'Moved','{"seat":2,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',38,1.7987534486293432713e+09,'Moved','{"seat":3,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',39,1.79875344866165351865e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',40,1.79875344868054723741e+09,'Moved','{"seat":1,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',41,1.79875344869124317165e+09,'Moved','{"seat":2,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',42,1.79875344869782304762e+09,'Moved','{"seat":3,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',43,1.79875344874962544441e+09,'Moved','{"seat":0,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',44,1.79875344876716399197e+09,'Moved','{"seat":1,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',45,1.79875344878798031807e+09,'Moved','{"seat":0,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',46,1.79875344880416202552e+09,'Moved','{"seat":1,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',47,1.79875344880882310867e+09,'Moved','{"seat":2,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',48,1.79875344881739687914e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',49,1.79875344886940526957e+09,'Moved','{"seat":0,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',50,1798753448.89178,'Moved','{"seat":1,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',51,1.79875344891706514353e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',52,1.79875344892708468442e+09,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',53,1.79875344894359230998e+09,'Moved','{"seat":2,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',54,1.79875344896294879918e+09,'Moved','{"seat":3,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',55,1.79875344901908373832e+09,'Moved','{"seat":0,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',56,1798753449.05876,'Moved','{"seat":1,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',57,1.79875344908414864543e+09,'Moved','{"seat":0,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',58,1.79875344911079239852e+09,'Moved','{"seat":1,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',59,1.79875344911813187594e+09,'Moved','{"seat":2,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',60,1.79875344915807318683e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',61,1.79875344918187665939e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',62,1.79875344922628092759e+09,'Moved','{"seat":0,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',63,1.79875344925050544737e+09,'Moved','{"seat":1,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',64,1798753449.25562,'Moved','{"seat":2,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',65,1.79875344929530525204e+09,'CardsDealt','{"hands":["2s 4s 5s 8s 9s Js 4h Qh 9d Kd 4c 9c Ac","7s Ts Qs 5h 8h Jh Ah 3d 4d 2c 5c 7c 8c","3s As 2h 3h 6h Th 7d 8d Qd Ad 6c Jc Kc","6s Ks 7h 9h Kh 2d 5d 6d Td Jd 3c Tc Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',66,1.79875344932401752475e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',67,1.79875344933540701869e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',68,1.79875344934261393549e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',69,1.79875344936326313021e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',70,1.79875344936741781232e+09,'Moved','{"seat":2,"move":"trump d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',71,1.79875344939008855816e+09,'Moved','{"seat":2,"move":"name Kd","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',72,1.7987534494014997482e+09,'Moved','{"seat":2,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',73,1.79875344941185235977e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',74,1.79875344945310831068e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',75,1.79875344947964310648e+09,'Moved','{"seat":1,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',76,1.79875344950654149052e+09,'Moved','{"seat":0,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',77,1.79875344952697157861e+09,'Moved','{"seat":1,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',78,1.79875344953404760358e+09,'Moved','{"seat":2,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',79,1.79875344954101181035e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',80,1.79875344955178332329e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',81,1.79875344956294441227e+09,'Moved','{"seat":3,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',82,1.79875344959074354167e+09,'Moved','{"seat":0,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',83,1.79875344960878562924e+09,'Moved','{"seat":1,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',84,1.79875344961186075208e+09,'Moved','{"seat":2,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',85,1.79875344962555575372e+09,'Moved','{"seat":3,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',86,1.79875344967419624323e+09,'Moved','{"seat":0,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',87,1.79875344969883680344e+09,'Moved','{"seat":1,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',88,1.7987534497056190967e+09,'Moved','{"seat":2,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',89,1.79875344971381974216e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',90,1.79875344978227257727e+09,'Moved','{"seat":0,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',91,1.79875344984164571766e+09,'Moved','{"seat":1,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',92,1.79875344984830880168e+09,'Moved','{"seat":2,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',93,1.79875344985722708697e+09,'Moved','{"seat":3,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',94,1.79875344988622164728e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',95,1.79875344991544270515e+09,'Moved','{"seat":1,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',96,1.79875344992222380635e+09,'Moved','{"seat":3,"move":"play 7h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',97,1.79875344994305396079e+09,'Moved','{"seat":0,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',98,1.79875344997502970697e+09,'Moved','{"seat":1,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',99,1.79875344997757172582e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',100,1.79875345001406908036e+09,'Moved','{"seat":1,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',101,1.79875345001732563979e+09,'Moved','{"seat":2,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',102,1.79875345002963805203e+09,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',103,1.79875345006983804706e+09,'Moved','{"seat":0,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',104,1.79875345010257101053e+09,'Moved','{"seat":0,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',105,1.79875345012121224405e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',106,1.79875345012286472321e+09,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',107,1.79875345012981986995e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',108,1.79875345015215826029e+09,'Moved','{"seat":1,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',109,1.79875345015732955936e+09,'Moved','{"seat":2,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',110,1.79875345016466784472e+09,'Moved','{"seat":3,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',111,1.79875345020101118083e+09,'Moved','{"seat":0,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',112,1.79875345020263791083e+09,'Moved','{"seat":3,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',113,1.79875345023011565205e+09,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',114,1.79875345025438475613e+09,'Moved','{"seat":1,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',115,1.79875345025604987145e+09,'Moved','{"seat":2,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',116,1.7987534502641921043e+09,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',117,1.79875345031744933131e+09,'Moved','{"seat":0,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',118,1.79875345034567403791e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',119,1.798753450355830431e+09,'Moved','{"seat":2,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',120,1.7987534503741734028e+09,'Moved','{"seat":3,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',121,1.79875345042118024827e+09,'Moved','{"seat":0,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',122,1798753450.45129,'Moved','{"seat":1,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',123,1798753450.4662,'Moved','{"seat":2,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',124,1.79875345049681568138e+09,'CardsDealt','{"hands":["3s Ts 2h 9h Th Jh Qh Kh 2d 4d Qd 7c 8c","7s Qs Ks As 3h 6h 7h Ah 5d 6d 7d Kd 3c","2s 5s 8s 4h 8h Ad 4c 5c 6c 9c Jc Kc Ac","4s 6s 9s Js 5h 3d 8d 9d Td Jd 2c Tc Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',125,1.79875345051620912553e+09,'Moved','{"seat":2,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',126,1.79875345051822614671e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',127,1.79875345055870485303e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',128,1.79875345057833290101e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',129,1.79875345058357739447e+09,'Moved','{"seat":2,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',130,1.79875345060573315616e+09,'Moved','{"seat":2,"move":"name Qc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',131,1.79875345062407898904e+09,'Moved','{"seat":2,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',132,1.79875345062929725649e+09,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',133,1.79875345067181873319e+09,'Moved','{"seat":0,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',134,1.79875345069840931891e+09,'Moved','{"seat":1,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',135,1.79875345070391368866e+09,'Moved','{"seat":3,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',136,1.79875345075865197179e+09,'Moved','{"seat":0,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',137,1.79875345078165411951e+09,'Moved','{"seat":1,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',138,1.79875345078332757949e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',139,1.7987534507894179821e+09,'Moved','{"seat":3,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',140,1.79875345083075165748e+09,'Moved','{"seat":0,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',141,1.79875345085965609548e+09,'Moved','{"seat":1,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',142,1.79875345086581301693e+09,'Moved','{"seat":2,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',143,1.79875345087924551961e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',144,1.79875345089617633817e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',145,1.79875345092835593223e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',146,1.79875345094606375689e+09,'Moved','{"seat":1,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',147,1.79875345095226502412e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',148,1.79875345095915627484e+09,'Moved','{"seat":3,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',149,1.79875345101028895379e+09,'Moved','{"seat":0,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',150,1.79875345103064656262e+09,'Moved','{"seat":1,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',151,1.79875345105950236318e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',152,1.79875345106359720232e+09,'Moved','{"seat":2,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',153,1.79875345107086086269e+09,'Moved','{"seat":3,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',154,1.79875345112098789217e+09,'Moved','{"seat":0,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',155,1.79875345112255215643e+09,'Moved','{"seat":2,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',156,1.79875345113112235064e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',157,1.79875345116516590117e+09,'Moved','{"seat":0,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',158,1.7987534511865868568e+09,'Moved','{"seat":1,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',159,1.79875345121619319914e+09,'Moved','{"seat":1,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',160,1.79875345121948266029e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',161,1.79875345122705125808e+09,'Moved','{"seat":3,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',162,1.79875345126136398313e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',163,1.79875345130473327632e+09,'Moved','{"seat":1,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',164,1.79875345130656051637e+09,'Moved','{"seat":2,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',165,1.7987534513085677623e+09,'Moved','{"seat":3,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',166,1.79875345133013939862e+09,'Moved','{"seat":0,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',167,1.79875345133473205569e+09,'Moved','{"seat":2,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',168,1.79875345135061120984e+09,'Moved','{"seat":3,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',169,1.7987534513768532276e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',170,1.7987534514063916206e+09,'Moved','{"seat":1,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',171,1.79875345141670036318e+09,'Moved','{"seat":3,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',172,1.79875345144269752507e+09,'Moved','{"seat":0,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',173,1.79875345146639704701e+09,'Moved','{"seat":1,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',174,1.79875345147692108156e+09,'Moved','{"seat":2,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',175,1.79875345148908972743e+09,'Moved','{"seat":2,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',176,1.7987534514933004379e+09,'Moved','{"seat":3,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',177,1.79875345153927707671e+09,'Moved','{"seat":0,"move":"play Th","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',178,1.79875345156206226356e+09,'Moved','{"seat":1,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',179,1.7987534515653076172e+09,'Moved','{"seat":2,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',180,1.79875345157179069516e+09,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',181,1.79875345158645153038e+09,'Moved','{"seat":0,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',182,1.79875345161902880667e+09,'Moved','{"seat":1,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',183,1.7987534516492540836e+09,'CardsDealt','{"hands":["6s Js Ks 3h 8h 9h Jh 4d 8d Ad 5c 8c 9c","4s 5s 4h 7h Qh Kh 2d 3d 5d 6d 7d 4c Kc","2s 7s 9s As 5h Th Ah Td Qd 7c Tc Jc Qc","3s 8s Ts Qs 2h 6h 9d Jd Kd 2c 3c 6c Ac"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',184,1.7987534516731717586e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',185,1.79875345170583605764e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',186,1.79875345174318456648e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',187,1.79875345174645709994e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',188,1.7987534517541837692e+09,'Moved','{"seat":2,"move":"trump c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',189,1.79875345177555632592e+09,'Moved','{"seat":2,"move":"name Ac","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',190,1.7987534517894256115e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',191,1.79875345179580974574e+09,'Moved','{"seat":3,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',192,1.79875345183443474767e+09,'Moved','{"seat":0,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',193,1.79875345186181187628e+09,'Moved','{"seat":1,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',194,1.79875345186355566975e+09,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',195,1.79875345191262865068e+09,'Moved','{"seat":0,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',196,1.79875345193526673314e+09,'Moved','{"seat":1,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',197,1798753451.94144,'Moved','{"seat":2,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',198,1.7987534519586703777e+09,'Moved','{"seat":2,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',199,1.79875345197188854211e+09,'Moved','{"seat":3,"move":"play 2c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',200,1.79875345200401735301e+09,'Moved','{"seat":0,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',201,1.79875345203405737873e+09,'Moved','{"seat":1,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',202,1.79875345204139590262e+09,'Moved','{"seat":2,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',203,1.79875345204738259314e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',204,1.79875345206747984882e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',205,1.79875345209796762462e+09,'Moved','{"seat":1,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',206,1798753452.10216,'Moved','{"seat":2,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',207,1.79875345211016750331e+09,'Moved','{"seat":3,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',208,1.79875345216680169102e+09,'Moved','{"seat":0,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',209,1.79875345219061207775e+09,'Moved','{"seat":1,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',210,1.79875345219546675678e+09,'Moved','{"seat":2,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',211,1.79875345220297336583e+09,'Moved','{"seat":3,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',212,1.79875345224990534779e+09,'Moved','{"seat":0,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',213,1.79875345227015924452e+09,'Moved','{"seat":1,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',214,1.79875345227403116233e+09,'Moved','{"seat":2,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',215,1.7987534522816896439e+09,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',216,1.79875345234273123747e+09,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',217,1.79875345236239767075e+09,'Moved','{"seat":1,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',218,1.79875345236781930928e+09,'Moved','{"seat":3,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',219,1.79875345239962029461e+09,'Moved','{"seat":0,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',220,1.79875345242951750757e+09,'Moved','{"seat":1,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',221,1.79875345243585300445e+09,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',222,1.79875345244525742527e+09,'Moved','{"seat":3,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',223,1.79875345251203703879e+09,'Moved','{"seat":0,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',224,1.79875345253895354267e+09,'Moved','{"seat":1,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',225,1.79875345254730367662e+09,'Moved','{"seat":2,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',226,1.79875345258667516707e+09,'Moved','{"seat":1,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',227,1.79875345259020376202e+09,'Moved','{"seat":2,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',228,1.79875345260476422314e+09,'Moved','{"seat":3,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',229,1.79875345264530181891e+09,'Moved','{"seat":0,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',230,1.79875345264941096301e+09,'Moved','{"seat":2,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',231,1.79875345266036367418e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',232,1.79875345269043040268e+09,'Moved','{"seat":0,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',233,1.79875345271417522432e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',234,1.79875345272189497954e+09,'Moved','{"seat":2,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',235,1.79875345273128056525e+09,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',236,1.79875345277600789074e+09,'Moved','{"seat":0,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',237,1.79875345280278062815e+09,'Moved','{"seat":1,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',238,1.79875345280994915955e+09,'Moved','{"seat":2,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',239,1.79875345281751322741e+09,'Moved','{"seat":3,"move":"play Kd","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',240,1.79875345286550307271e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',241,1.79875345289889049531e+09,'Moved','{"seat":1,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',242,1.79875345294805049894e+09,'CardsDealt','{"hands":["2s 4s Js Qs As 2h 4h Ah Kd 2c 3c 8c Ac","3s 5s 7s 5h 6h 7h 8h Jh Td Jd Ad 6c Jc","9s Ks Kh 3d 4d 5d 7d 9d Qd 4c 5c 7c 9c","6s 8s Ts 3h 9h Th Qh 2d 6d 8d Tc Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',243,1.79875345303412747383e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',244,1.79875345307787275314e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',245,1.79875345308328247074e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',246,1.79875345309920406343e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',247,1.79875345312501025204e+09,'Moved','{"seat":2,"move":"trump d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',248,1.79875345313114643093e+09,'Moved','{"seat":2,"move":"name Ad","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',249,1.79875345313847684854e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',250,1.79875345315976643565e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',251,1.7987534532133479118e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',252,1.79875345324428629872e+09,'Moved','{"seat":1,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',253,1.79875345328048801421e+09,'Moved','{"seat":1,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',254,1.79875345328941726682e+09,'Moved','{"seat":2,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',255,1.79875345332222890855e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',256,1.79875345336378550525e+09,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',257,1.79875345336625218394e+09,'Moved','{"seat":2,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',258,1.7987534533934221268e+09,'Moved','{"seat":3,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',259,1.79875345342422461505e+09,'Moved','{"seat":0,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',260,1.79875345345482945446e+09,'Moved','{"seat":1,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',261,1798753453.46192,'Moved','{"seat":2,"move":"play 4d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',262,1.79875345347944784165e+09,'Moved','{"seat":3,"move":"play 8d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',263,1.79875345350934696194e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',264,1.79875345353104519846e+09,'Moved','{"seat":1,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',265,1.79875345357051587107e+09,'Moved','{"seat":1,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',266,1.79875345358776164055e+09,'Moved','{"seat":2,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',267,1.79875345361505746839e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',268,1.79875345363410663601e+09,'Moved','{"seat":0,"move":"play 4h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',269,1.79875345364148426056e+09,'Moved','{"seat":2,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',270,1.79875345365381765364e+09,'Moved','{"seat":3,"move":"play Ts","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',271,1.79875345368246293067e+09,'Moved','{"seat":0,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',272,1.79875345370203781132e+09,'Moved','{"seat":1,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',273,1.79875345370365238191e+09,'Moved','{"seat":3,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',274,1.79875345374717354775e+09,'Moved','{"seat":0,"move":"play 2h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',275,1.79875345377213549614e+09,'Moved','{"seat":1,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',276,1.79875345378205633165e+09,'Moved','{"seat":2,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',277,1.79875345378425168995e+09,'Moved','{"seat":2,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',278,1798753453.79443,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',279,1.79875345381018209457e+09,'Moved','{"seat":0,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',280,1.79875345385001325602e+09,'Moved','{"seat":1,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',281,1.79875345385441946983e+09,'Moved','{"seat":3,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',282,1.79875345387618160251e+09,'Moved','{"seat":0,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',283,1.79875345390261125568e+09,'Moved','{"seat":1,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',284,1.79875345391007471088e+09,'Moved','{"seat":2,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',285,1.79875345393611311907e+09,'Moved','{"seat":2,"move":"play 5c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',286,1.79875345394960236547e+09,'Moved','{"seat":3,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',287,1.79875345399053215983e+09,'Moved','{"seat":0,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',288,1.79875345401832056045e+09,'Moved','{"seat":1,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',289,1.79875345404683089256e+09,'Moved','{"seat":0,"move":"play 8c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',290,1.79875345407444858555e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',291,1.7987534540865590572e+09,'Moved','{"seat":2,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',292,1.79875345410613679889e+09,'Moved','{"seat":3,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',293,1.79875345411520266535e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',294,1.79875345416993832588e+09,'Moved','{"seat":0,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',295,1.79875345419822311402e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',296,1.79875345420985507959e+09,'Moved','{"seat":2,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',297,1.79875345422972440726e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',298,1.79875345424662184718e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',299,1.79875345427054786689e+09,'Moved','{"seat":0,"move":"play 3c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',300,1.79875345429444837572e+09,'Moved','{"seat":1,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',301,1.79875345431934905056e+09,'CardsDealt','{"hands":["3s Ts Qs 3h 8h 4d 8d Jd Kd 2c 4c Jc Kc","4s 6s 8s 5h 7h 9h Jh Kh Ah Qd 5c Tc Ac","5s 7s 9s Js Ks As Th 9d Ad 6c 8c 9c Qc","2s 2h 4h 6h Qh 2d 3d 5d 6d 7d Td 3c 7c"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',302,1.79875345435458421699e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',303,1.79875345436005544662e+09,'Moved','{"seat":2,"move":"bid 9","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',304,1.79875345438690304759e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',305,1.79875345440803241729e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',306,1.79875345441326308249e+09,'Moved','{"seat":2,"move":"trump s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',307,1.79875345444955897326e+09,'Moved','{"seat":2,"move":"name Qs","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',308,1.79875345445435929304e+09,'Moved','{"seat":2,"move":"play 5s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',309,1.79875345447632098202e+09,'Moved','{"seat":3,"move":"play 2s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',310,1.79875345449415373799e+09,'Moved','{"seat":0,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',311,1.79875345452237224582e+09,'Moved','{"seat":1,"move":"play 4s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',312,1.79875345454678773875e+09,'Moved','{"seat":0,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',313,1.798753454574388504e+09,'Moved','{"seat":1,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',314,1.79875345458146762849e+09,'Moved','{"seat":2,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',315,1.79875345458944225314e+09,'Moved','{"seat":3,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',316,1.79875345461388397218e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',317,1.79875345466632318497e+09,'Moved','{"seat":0,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',318,1.79875345468260717388e+09,'Moved','{"seat":1,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',319,1.79875345469507527348e+09,'Moved','{"seat":2,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',320,1.79875345470930361746e+09,'Moved','{"seat":2,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',321,1.79875345473081040383e+09,'Moved','{"seat":3,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',322,1.79875345476611661916e+09,'Moved','{"seat":0,"move":"play 3s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',323,1.79875345479038691517e+09,'Moved','{"seat":1,"move":"play 8s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',324,1.79875345479566383366e+09,'Moved','{"seat":2,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',325,1.7987534548034126759e+09,'Moved','{"seat":3,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',326,1.79875345484412503243e+09,'Moved','{"seat":0,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',327,1.79875345486664843562e+09,'Moved','{"seat":1,"move":"play 6s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',328,1.79875345486907315252e+09,'Moved','{"seat":2,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',329,1.79875345488181233406e+09,'Moved','{"seat":3,"move":"play Qh","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',330,1.79875345490425658226e+09,'Moved','{"seat":0,"move":"play 3h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',331,1.79875345492664146418e+09,'Moved','{"seat":1,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',332,1.79875345495657038693e+09,'Moved','{"seat":1,"move":"play Jh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',333,1798753454.95999,'Moved','{"seat":2,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',334,1.79875345497030448907e+09,'Moved','{"seat":3,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',335,1.79875345498594260218e+09,'Moved','{"seat":0,"move":"play 8h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',336,1.79875345498801565173e+09,'Moved','{"seat":2,"move":"play 9d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',337,1.79875345500390148158e+09,'Moved','{"seat":3,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',338,1.79875345502256155016e+09,'Moved','{"seat":0,"move":"play Jd","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',339,1.79875345504222798349e+09,'Moved','{"seat":1,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',340,1.7987534550688736439e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',341,1.7987534550860846043e+09,'Moved','{"seat":1,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',342,1.79875345509313130376e+09,'Moved','{"seat":2,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',343,1.79875345511569905278e+09,'Moved','{"seat":3,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',344,1.79875345513865351676e+09,'Moved','{"seat":0,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',345,1.7987534551677615642e+09,'Moved','{"seat":1,"move":"play Ac","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',346,1.79875345516945505143e+09,'Moved','{"seat":2,"move":"play 9c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',347,1.79875345517639756206e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',348,1.79875345520207548149e+09,'Moved','{"seat":1,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',349,1.79875345520634198192e+09,'Moved','{"seat":2,"move":"play 9s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',350,1.79875345522145867345e+09,'Moved','{"seat":3,"move":"play 6h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',351,1.79875345525816798209e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',352,1.79875345526653194431e+09,'Moved','{"seat":2,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',353,1.7987534552798569202e+09,'Moved','{"seat":3,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',354,1.79875345531624555592e+09,'Moved','{"seat":0,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',355,1.79875345534872269634e+09,'Moved','{"seat":1,"move":"play Tc","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',356,1.79875345535012888913e+09,'Moved','{"seat":2,"move":"play Js","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',357,1.79875345536215925212e+09,'Moved','{"seat":3,"move":"play 7d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',358,1.79875345538975596427e+09,'Moved','{"seat":0,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',359,1.79875345541537737846e+09,'Moved','{"seat":1,"move":"play 9h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',360,1.7987534554471728802e+09,'CardsDealt','{"hands":["Ts Js Ks 4h 5h 6h 7h Qh Ah 6d Qd Kd 5c","2s 5s 7s 9s 2d 4d 8d 2c 3c 4c 9c Jc Kc","8s As 2h 3h 8h Kh 3d 5d 7d Jd 7c 8c Ac","3s 4s 6s Qs 9h Th Jh 9d Td Ad 6c Tc Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',361,1.79875345545787715915e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',362,1.79875345546308898925e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',363,1.79875345550864505772e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',364,1.7987534555275802613e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',365,1.79875345553305435175e+09,'Moved','{"seat":2,"move":"trump h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',366,1.79875345554681253428e+09,'Moved','{"seat":2,"move":"name Ah","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',367,1.79875345555436277388e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',368,1.79875345556592249867e+09,'Moved','{"seat":3,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',369,1.79875345559007310865e+09,'Moved','{"seat":0,"move":"play Ah","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',370,1.79875345563105773927e+09,'Moved','{"seat":1,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',371,1.79875345565624403946e+09,'Moved','{"seat":0,"move":"play 5h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',372,1.79875345568205022815e+09,'Moved','{"seat":1,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',373,1.7987534556864352226e+09,'Moved','{"seat":2,"move":"play Kh","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',374,1.79875345569642686844e+09,'Moved','{"seat":3,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',375,1.79875345571036100384e+09,'Moved','{"seat":2,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',376,1.79875345572681522368e+09,'Moved','{"seat":3,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',377,1.79875345578419589993e+09,'Moved','{"seat":0,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',378,1.79875345580730390546e+09,'Moved','{"seat":1,"move":"play Jc","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',379,1.79875345583437442776e+09,'Moved','{"seat":0,"move":"play Ks","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',380,1.79875345586956953995e+09,'Moved','{"seat":1,"move":"play 7s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',381,1.79875345588068127631e+09,'Moved','{"seat":2,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',382,1.79875345589343929291e+09,'Moved','{"seat":3,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',383,1.79875345593059301381e+09,'Moved','{"seat":0,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',384,1.79875345595847034455e+09,'Moved','{"seat":1,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',385,1.79875345596100926406e+09,'Moved','{"seat":2,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',386,1.798753455991080761e+09,'Moved','{"seat":3,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',387,1.79875345599820470813e+09,'Moved','{"seat":2,"move":"play As","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',388,1.79875345603719162933e+09,'Moved','{"seat":3,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',389,1.79875345607186508181e+09,'Moved','{"seat":0,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',390,1.79875345610063338283e+09,'Moved','{"seat":1,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',391,1.7987534561024196148e+09,'Moved','{"seat":2,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',392,1.79875345611260771755e+09,'Moved','{"seat":3,"move":"play 6c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',393,1.79875345616008782386e+09,'Moved','{"seat":0,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',394,1.7987534561905066967e+09,'Moved','{"seat":1,"move":"play Kc","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',395,1.7987534561960353851e+09,'Moved','{"seat":2,"move":"play 3d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',396,1.7987534562138636112e+09,'Moved','{"seat":3,"move":"play Ad","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',397,1.7987534562623851299e+09,'Moved','{"seat":0,"move":"play Qd","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',398,1.79875345629049897188e+09,'Moved','{"seat":1,"move":"play 2d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',399,1798753456.29592,'Moved','{"seat":3,"move":"play Qc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',400,1.79875345635023212434e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',401,1.79875345638274908061e+09,'Moved','{"seat":1,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',402,1.79875345640840172771e+09,'Moved','{"seat":2,"move":"play 7c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',403,1.79875345645569634442e+09,'Moved','{"seat":3,"move":"play Qs","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',404,1.79875345648677277565e+09,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',405,1.79875345653703069687e+09,'Moved','{"seat":1,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',406,1.79875345655825543398e+09,'Moved','{"seat":2,"move":"play 5d","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',407,1.79875345662748050692e+09,'Moved','{"seat":3,"move":"play Td","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',408,1.79875345667691826818e+09,'Moved','{"seat":0,"move":"play 6d","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',409,1.79875345670990228648e+09,'Moved','{"seat":1,"move":"play 4c","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',410,1.79875345672650313374e+09,'Moved','{"seat":2,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',411,1.7987534567927014828e+09,'Moved','{"seat":2,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',412,1.79875345682651638984e+09,'Moved','{"seat":3,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',413,1.79875345688043355944e+09,'Claimed','{"seat":0,"moves":["play 4h","play 2c","play 7h","play 3c","play 7d","play 9d"]}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',414,1.79875345694594430921e+09,'CardsDealt','{"hands":["4s 7s 8s Ts 2h Qd Kd Ad 2c 4c 8c Tc Kc","2s 5s Ks 4h 5h 6h 9h Kh 3d 8d Td Jd 7c","Js Qs As 7h Jh Qh Ah 2d 4d 6d 3c 9c Ac","3s 6s 9s 3h 8h Th 5d 7d 9d 5c 6c Jc Qc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',415,1.79875345696294331549e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',416,1.79875345701591253283e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',417,1.79875345704358267787e+09,'UndoAnswered','{"seat":0,"agreed":true}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',418,1.79875345708294057849e+09,'Undone','{}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',419,1.79875345709747195242e+09,'StoodIn','{"seat":0,"how":"deal"}');
INSERT INTO "events" VALUES('nr8ZVv4zVeeVuHas0_CNGg',420,1.79875345713207387922e+09,'StoodIn','{"seat":0,"how":null}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',1,1.79875344325908780094e+09,'Opened','{"game":"amerikaner","rules":{"target":5},"start":[0,0,0,0],"levels":["casual","casual","casual","casual"],"code":"ZRXM3WR","clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":["Fox","Otter","Lynx","Puffin","Moose","Raven","Badger","Heron","Seal","Wolf","Eagle","Crane","Tern"],"club":null,"evening":null,"seed":null,"daily":null}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',2,1.79875344325908780094e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',3,1798753443.31436,'Seated','{"seat":1,"name":"East","person":"50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b","member":null}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',4,1.79875344335049414633e+09,'Seated','{"seat":2,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',5,1.79875344335049414633e+09,'Seated','{"seat":3,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',6,1.79875344335049414633e+09,'CardsDealt','{"hands":["Js Qs 7h Qh 3d 4d 5d 7d 8d Td Kd 2c Qc","2s 5s 9s Ts As 6h Kh 9d Ad 5c 6c 7c 9c","3s 6s Ks 2h 4h 5h 9h Jh 6d Qd 4c Kc Ac","4s 7s 8s 3h 8h Th Ah 2d Jd 3c 8c Tc Jc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',7,1.79875344343376207352e+09,'Moved','{"seat":0,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',8,1.79875344350595641135e+09,'Moved','{"seat":1,"move":"pass","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',9,1.79875344351012253756e+09,'Moved','{"seat":2,"move":"bid 8","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',10,1.79875344353134346006e+09,'Moved','{"seat":3,"move":"pass","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',11,1.798753443538151741e+09,'Moved','{"seat":2,"move":"trump h","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',12,1.79875344355860018732e+09,'Moved','{"seat":2,"move":"name Ah","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',13,1.79875344355997562406e+09,'Moved','{"seat":2,"move":"play 2h","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',14,1.79875344357696437831e+09,'Moved','{"seat":3,"move":"play Ah","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',15,1.79875344361445975308e+09,'Moved','{"seat":0,"move":"play Qh","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',16,1.79875344363083362582e+09,'Moved','{"seat":1,"move":"play Kh","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',17,1.79875344364166831973e+09,'Moved','{"seat":3,"move":"play Th","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',18,1.79875344366607952122e+09,'Moved','{"seat":0,"move":"play 7h","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',19,1.79875344369927978515e+09,'Moved','{"seat":1,"move":"play 6h","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',20,1.79875344370639848705e+09,'Moved','{"seat":2,"move":"play 4h","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',21,1.79875344373765945439e+09,'Moved','{"seat":3,"move":"play 8h","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',22,1.79875344378822112079e+09,'Moved','{"seat":0,"move":"play Kd","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',23,1.79875344384835505486e+09,'Moved','{"seat":1,"move":"play 5c","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',24,1.79875344385325765606e+09,'Moved','{"seat":2,"move":"play 5h","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',25,1.79875344387360620499e+09,'Moved','{"seat":3,"move":"play 3c","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',26,1.79875344393597459786e+09,'Moved','{"seat":0,"move":"play Qc","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',27,1.79875344396381664276e+09,'Moved','{"seat":1,"move":"play 7c","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',28,1.79875344397360444068e+09,'Moved','{"seat":2,"move":"play Kc","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',29,1.79875344399013495444e+09,'Moved','{"seat":2,"move":"play Ac","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',30,1.79875344401318025587e+09,'Moved','{"seat":3,"move":"play 8c","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',31,1.79875344407842683788e+09,'Moved','{"seat":0,"move":"play 2c","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',32,1.79875344411105942722e+09,'Moved','{"seat":1,"move":"play 9c","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',33,1.79875344413104796409e+09,'Moved','{"seat":2,"move":"play 4c","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',34,1.79875344414703726772e+09,'Moved','{"seat":3,"move":"play Tc","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',35,1.79875344424637365341e+09,'Moved','{"seat":0,"move":"play 4d","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',36,1.79875344429446053498e+09,'Moved','{"seat":1,"move":"play 6c","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',37,1.79875344430663585662e+09,'Moved','{"seat":3,"move":"play Jc","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',38,1.7987534443742051125e+09,'Moved','{"seat":0,"move":"play 3d","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',39,1.7987534444102816582e+09,'Moved','{"seat":1,"move":"play 5s","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',40,1.7987534444158089161e+09,'Moved','{"seat":2,"move":"play 3s","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',41,1.79875344445862817756e+09,'Moved','{"seat":3,"move":"play 4s","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',42,1.79875344451845955843e+09,'Moved','{"seat":0,"move":"play Js","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',43,1.79875344456050300593e+09,'Moved','{"seat":1,"move":"play Ts","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',44,1.79875344456564259529e+09,'Moved','{"seat":2,"move":"play Ks","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',45,1.79875344458165812491e+09,'Moved','{"seat":2,"move":"play 6s","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',46,1.79875344462167239189e+09,'Moved','{"seat":3,"move":"play 7s","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',47,1.79875344467004799845e+09,'Moved','{"seat":0,"move":"play Qs","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',48,1.79875344469838929174e+09,'Moved','{"seat":1,"move":"play 9s","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',49,1.79875344473430657382e+09,'Moved','{"seat":0,"move":"play 5d","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',50,1.79875344477012562749e+09,'Moved','{"seat":1,"move":"play 9d","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',51,1.79875344477416324612e+09,'Moved','{"seat":2,"move":"play Qd","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',52,1.79875344479779601097e+09,'Moved','{"seat":3,"move":"play 2d","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',53,1.79875344480567121501e+09,'Moved','{"seat":2,"move":"play 6d","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',54,1.79875344482736849787e+09,'Moved','{"seat":3,"move":"play Jd","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',55,1.79875344485934782028e+09,'Moved','{"seat":0,"move":"play Td","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',56,1.79875344488142728809e+09,'Moved','{"seat":1,"move":"play Ad","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',57,1.79875344490723371509e+09,'Moved','{"seat":1,"move":"play As","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',58,1.79875344490956282613e+09,'Moved','{"seat":2,"move":"play 9h","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',59,1.79875344491385173793e+09,'Moved','{"seat":3,"move":"play 8s","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',60,1.79875344493050503733e+09,'Moved','{"seat":0,"move":"play 7d","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',61,1.79875344493391203879e+09,'Moved','{"seat":2,"move":"play Jh","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',62,1.79875344494023609162e+09,'Moved','{"seat":3,"move":"play 3h","by":"room"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',63,1.79875344498290443422e+09,'Moved','{"seat":0,"move":"play 8d","by":"person"}');
INSERT INTO "events" VALUES('pAhBTLAmVSxoKq7SBxKRDw',64,1.79875344501478385923e+09,'Moved','{"seat":1,"move":"play 2s","by":"person"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',1,1.7987534650216705799e+09,'Opened','{"game":"americana","rules":{},"start":[200,200,200,200],"levels":["strong","strong","strong","strong"],"code":null,"clock":null,"home_game":false,"barred":[],"hints":false,"practice":null,"bot_names":[],"club":null,"evening":null,"seed":"c53969e39f39d8a98a742ddb1d31f254f2a7e2a21f3a52acafb54ce9f238097c","daily":{"day":"2026-12-31","practice":false,"cards":[[["Jc Ac 7h 7d Ad","9h Jd Th Ts Kd","9c Td 7s 8s 8d","9d Ks 8h Qc Qh"],"",""],[["9d Ac 9c Qh Kh","7c Jh 7s Qs 8h","9s Ah 7d Th 8s","8c As Ts Qc Kc"],"",""]]}}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',2,1.7987534650216705799e+09,'Seated','{"seat":0,"name":"North","person":"e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465","member":null}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',3,1.7987534650216705799e+09,'Seated','{"seat":1,"name":"Fox","person":null,"member":null}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',4,1.7987534650216705799e+09,'Seated','{"seat":2,"name":"Otter","person":null,"member":null}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',5,1.7987534650216705799e+09,'Seated','{"seat":3,"name":"Lynx","person":null,"member":null}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',6,1.7987534650216705799e+09,'CardsDealt','{"hands":["Jc Ac 7h 7d Ad","9h Jd Th Ts Kd","9c Td 7s 8s 8d","9d Ks 8h Qc Qh"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',7,1.79875346505600237846e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',8,1.7987534651192250252e+09,'Moved','{"seat":1,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',9,1.79875346518908548355e+09,'Moved','{"seat":2,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',10,1.79875346525351047515e+09,'Moved','{"seat":3,"move":"call","by":"room"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',11,1.79875346532131338123e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',12,1.79875346540013337139e+09,'Moved','{"seat":3,"move":"call","by":"room"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',13,1.79875346543737196919e+09,'Moved','{"seat":0,"move":"check","by":"person"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',14,1.7987534654824504852e+09,'Moved','{"seat":3,"move":"check","by":"room"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',15,1.7987534655137033463e+09,'Moved','{"seat":0,"move":"bet 2","by":"person"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',16,1.79875346553788042071e+09,'Moved','{"seat":3,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',17,1.7987534655904765129e+09,'CardsDealt','{"hands":["9d Ac 9c Qh Kh","7c Jh 7s Qs 8h","9s Ah 7d Th 8s","8c As Ts Qc Kc"],"kitty":"","cash_out":[],"buy_in":[],"sitting_out":[],"returned":[],"shared":""}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',18,1.79875346562391424183e+09,'Moved','{"seat":3,"move":"bet 2","by":"room"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',19,1.7987534657226221562e+09,'Moved','{"seat":0,"move":"raise 4","by":"person"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',20,1.79875346581574702261e+09,'Moved','{"seat":1,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',21,1.7987534659057526588e+09,'Moved','{"seat":2,"move":"fold","by":"room"}');
INSERT INTO "events" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ',22,1.79875346599972295758e+09,'Moved','{"seat":3,"move":"fold","by":"room"}');
CREATE TABLE ladders (
	club_id VARCHAR(32) NOT NULL, 
	season INTEGER NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (club_id, season, game)
);
INSERT INTO "ladders" VALUES('6D3cIcoug8TrkvkyRwgozw',1,'amerikaner',13,'{"form":1,"matches":2,"unreadable":0,"last":[1798753462.570523,"PbgbHzJP1l89bNTqpQzjYA"],"rungs":{"JCp5UDbt0Xc5":{"matches":1,"wins":0,"deals":1,"net":10,"called":1,"made":1,"rating":[1539.236501838778,96.95397681510252],"rated":1,"recent":[[2,5,false,39.23650183877794]]},"sPK9scJw3KbI":{"matches":1,"wins":1,"deals":1,"net":10,"called":0,"made":0,"rating":[1578.4730036775559,96.95397681510252],"rated":1,"recent":[[1,5,true,78.47300367755588]]},"sgFlpxvnaGPu":{"matches":1,"wins":0,"deals":1,"net":2,"called":0,"made":0,"rating":[1500.0,96.95397681510252],"rated":1,"recent":[[3,5,false,0.0]]},"JS0mQZRoSJKp":{"matches":1,"wins":0,"deals":1,"net":1,"called":0,"made":0,"rating":[1441.1452472418332,96.95397681510252],"rated":1,"recent":[[4,5,false,-58.854752758166796]]},"31dxy7hZquNF":{"matches":1,"wins":0,"deals":1,"net":1,"called":0,"made":0,"rating":[1441.1452472418332,96.95397681510252],"rated":1,"recent":[[4,5,false,-58.854752758166796]]},"UqRei8Hib7OC":{"matches":1,"wins":0,"deals":0,"net":3,"called":0,"made":0,"rating":[1500.0,100.0],"rated":0,"recent":[[2,2,false,null]]}}}');
CREATE TABLE leavers (
	table_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "leavers" VALUES('9YH55xImICsQhMV-p-9HFA','c8434687a5482767b3f74ef63ed7339275021c3cc37d5840bbc10ab415dde7b1');
CREATE TABLE listings (
	table_id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	at FLOAT NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	UNIQUE (code)
);
INSERT INTO "listings" VALUES('pAhBTLAmVSxoKq7SBxKRDw','ZRXM3WR',1.79875344501478385923e+09,'{"id": "pAhBTLAmVSxoKq7SBxKRDw", "game": "amerikaner", "status": "over", "deal": 1, "players": ["North", "East", "Fox", "Otter"], "at": 1798753445.0147839, "practice": false}');
INSERT INTO "listings" VALUES('b8lGYVscyxHSJUh3sy_r5A','XGQCWBF',1.79875344706204652782e+09,'{"id": "b8lGYVscyxHSJUh3sy_r5A", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["North", "East", "Fox", "Otter"], "at": 1798753447.0620465, "practice": false}');
INSERT INTO "listings" VALUES('4A3LNgW4mrVpjO0UgHO6Hw','8NKS2RJ',1.79875344733436679832e+09,'{"id": "4A3LNgW4mrVpjO0UgHO6Hw", "game": "americana", "status": "over", "deal": 1, "players": ["North", "East"], "at": 1798753447.3343668, "practice": false}');
INSERT INTO "listings" VALUES('7BUX96V3sH_xVnxDTnMzqA','KDXCGGM',1.79875344778797769543e+09,'{"id": "7BUX96V3sH_xVnxDTnMzqA", "game": "americana", "status": "playing", "deal": 2, "players": ["North", "East"], "at": 1798753447.7879777, "practice": false}');
INSERT INTO "listings" VALUES('ZAukox_pUGylcpC4SoWmfw','WKZW7ZR',1.79875344786014914515e+09,'{"id": "ZAukox_pUGylcpC4SoWmfw", "game": "amerikaner", "status": "waiting", "deal": 0, "players": ["North"], "at": 1798753447.8601491, "practice": false}');
INSERT INTO "listings" VALUES('nr8ZVv4zVeeVuHas0_CNGg','T58JX2G',1.79875345713207387922e+09,'{"id": "nr8ZVv4zVeeVuHas0_CNGg", "game": "amerikaner", "status": "playing", "deal": 8, "players": ["North", "East", "Fox", "Otter"], "at": 1798753457.1320739, "practice": false}');
INSERT INTO "listings" VALUES('9YH55xImICsQhMV-p-9HFA','NPNRQ5B',1.79875345863850283627e+09,'{"id": "9YH55xImICsQhMV-p-9HFA", "game": "americana", "status": "over", "deal": 3, "players": ["North", "East", "Fox"], "at": 1798753458.6385028, "practice": false}');
INSERT INTO "listings" VALUES('g1LWllDkiPfiUmm65zu2AA','CXRFX5Z',1.79875345863046646119e+09,'{"id": "g1LWllDkiPfiUmm65zu2AA", "game": "americana", "status": "waiting", "deal": 0, "players": ["North", "East"], "at": 1798753458.6304665, "practice": false}');
INSERT INTO "listings" VALUES('cWL3YsI9K75-y8ntIgm8UQ','535QRPZ',1.79875346014754271513e+09,'{"id": "cWL3YsI9K75-y8ntIgm8UQ", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["North", "Fox", "Otter", "Lynx"], "at": 1798753460.1475427, "practice": false}');
INSERT INTO "listings" VALUES('NXB3K4PDJd0MmZIQCi9lRA','NXB3K4PDJd0MmZIQ',1.79875346039006042478e+09,'{"id": "NXB3K4PDJd0MmZIQCi9lRA", "game": "amerikaner", "status": "playing", "deal": 1, "players": ["North 2", "North", "Otter", "Lynx"], "at": 1798753460.3900604, "practice": true}');
INSERT INTO "listings" VALUES('23IQGpuMHtiBJUd97jZoRA','23IQGpuMHtiBJUd9',1.79875346050123691554e+09,'{"id": "23IQGpuMHtiBJUd97jZoRA", "game": "americana", "status": "playing", "deal": 1, "players": ["North", "Fox", "Otter"], "at": 1798753460.501237, "practice": true}');
INSERT INTO "listings" VALUES('Xcerhdycjw7urDWh3n6TzA','SGGBFQK',1.79875346176124954224e+09,'{"id": "Xcerhdycjw7urDWh3n6TzA", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["North", "Fox", "Otter", "Lynx"], "at": 1798753461.7612495, "practice": false}');
INSERT INTO "listings" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg','R873FNN',1.79875346392188930517e+09,'{"id": "a9Wn0nSNKZFdYdY-f9d-Lg", "game": "amerikaner", "status": "playing", "deal": 2, "players": ["Anna", "Fox", "Otter", "Lynx"], "at": 1798753463.9218893, "practice": false}');
INSERT INTO "listings" VALUES('1qM6Ic2yzBEpioiceweCEA','G4WRCDT',1.79875346265005636213e+09,'{"id": "1qM6Ic2yzBEpioiceweCEA", "game": "amerikaner", "status": "playing", "deal": 1, "players": ["Dag", "Fox", "Otter", "Lynx"], "at": 1798753462.6500564, "practice": false}');
INSERT INTO "listings" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ','poCB6Ld2ZTZjy0Ik',1.79875346599972295758e+09,'{"id": "poCB6Ld2ZTZjy0IkoX2XnQ", "game": "americana", "status": "over", "deal": 2, "players": ["North", "Fox", "Otter", "Lynx"], "at": 1798753465.999723, "practice": false, "daily": "2026-12-31"}');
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
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m901a28d18591','amerikaner','bidding','{"position":[{},[0,0,0,0],3,["7sQs7h8h9h6dKd3c6cJcQcKcAc","2s3s5s8s9s3hQh8dTdJd5c8c9c","JsAs2h5hKhAh2d4d5d7d2c7cTc","4s6sTsKs4h6hThJh3d9dQdAd4c"],"","",[]],"figures":[["bid 9",true,0.0,5.0,0.0,0.0],["pass",false,2.0,3.0,0.0,0.0]],"match":{"bid 9":0.3,"pass":0.26},"daily":false,"knows_all":true}',0,1.79875346733857655523e+09,NULL,1.79875346733857655523e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m7ea53ab1d997','amerikaner','defence','{"position":[{},[0,0,0,0],3,["7sQs7h8h9h6dKd3c6cJcQcKcAc","2s3s5s8s9s3hQh8dTdJd5c8c9c","JsAs2h5hKhAh2d4d5d7d2c7cTc","4s6sTsKs4h6hThJh3d9dQdAd4c"],"","",["pass","pass","bid 8","pass","trump h","name Qh","play 2h","play 4h","play 8h","play Qh","play 3h","play Kh","play 6h","play 9h","play Ah","play Th","play 7h","play 2s","play As","play 4s"]],"figures":[["play 7s",true,0.0,5.0,0.0,0.0],["play Qs",false,2.0,3.0,0.0,0.0]],"match":{"play 7s":0.3,"play Qs":0.26},"daily":false,"knows_all":true}',0,1.79875347141607666015e+09,NULL,1.79875347141607666015e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mcd34fda11834','amerikaner','defence','{"position":[{},[0,0,0,0],3,["7sQs7h8h9h6dKd3c6cJcQcKcAc","2s3s5s8s9s3hQh8dTdJd5c8c9c","JsAs2h5hKhAh2d4d5d7d2c7cTc","4s6sTsKs4h6hThJh3d9dQdAd4c"],"","",["pass","pass","bid 8","pass","trump h","name Qh","play 2h","play 4h","play 8h","play Qh","play 3h","play Kh","play 6h","play 9h","play Ah","play Th","play 7h","play 2s","play As","play 4s","play Qs","play 3s","play 2d","play Ad"]],"figures":[["play 6d",true,0.0,5.0,0.0,0.0],["play Kd",false,2.0,3.0,0.0,0.0]],"match":{"play 6d":0.3,"play Kd":0.26},"daily":false,"knows_all":true}',0,1.7987534714357335567e+09,NULL,1.7987534714357335567e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m92a2a3adc409','amerikaner','trump-or-throw','{"position":[{},[0,0,0,0],3,["7sQs7h8h9h6dKd3c6cJcQcKcAc","2s3s5s8s9s3hQh8dTdJd5c8c9c","JsAs2h5hKhAh2d4d5d7d2c7cTc","4s6sTsKs4h6hThJh3d9dQdAd4c"],"","",["pass","pass","bid 8","pass","trump h","name Qh","play 2h","play 4h","play 8h","play Qh","play 3h","play Kh","play 6h","play 9h","play Ah","play Th","play 7h","play 2s","play As","play 4s","play Qs","play 3s","play 2d","play Ad","play Kd","play 8d","play Qd","play 6d","play Td","play 4d","play Ks","play 7s","play 5s","play Js","play Ts"]],"figures":[["play 3c",true,0.0,5.0,0.0,0.0],["play Qc",false,2.0,3.0,0.0,0.0]],"match":{"play 3c":0.3,"play Qc":0.26},"daily":false,"knows_all":true}',0,1.79875347146696853636e+09,NULL,1.79875347146696853636e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ma5c2454e9fad','amerikaner','last-tricks','{"position":[{},[0,0,0,0],3,["7sQs7h8h9h6dKd3c6cJcQcKcAc","2s3s5s8s9s3hQh8dTdJd5c8c9c","JsAs2h5hKhAh2d4d5d7d2c7cTc","4s6sTsKs4h6hThJh3d9dQdAd4c"],"","",["pass","pass","bid 8","pass","trump h","name Qh","play 2h","play 4h","play 8h","play Qh","play 3h","play Kh","play 6h","play 9h","play Ah","play Th","play 7h","play 2s","play As","play 4s","play Qs","play 3s","play 2d","play Ad","play Kd","play 8d","play Qd","play 6d","play Td","play 4d","play Ks","play 7s","play 5s","play Js","play Ts","play Qc","play 8s","play 5h","play 2c","play 4c","play Jc","play 5c"]],"figures":[["play Ac",true,0.0,5.0,0.0,0.0],["play 6c",false,2.0,3.0,0.0,0.0]],"match":{"play Ac":0.3,"play 6c":0.26},"daily":false,"knows_all":true}',0,1.79875347150713157657e+09,NULL,1.79875347150713157657e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m8a66657f96a7','amerikaner','last-tricks','{"position":[{},[0,0,0,0],3,["7sQs7h8h9h6dKd3c6cJcQcKcAc","2s3s5s8s9s3hQh8dTdJd5c8c9c","JsAs2h5hKhAh2d4d5d7d2c7cTc","4s6sTsKs4h6hThJh3d9dQdAd4c"],"","",["pass","pass","bid 8","pass","trump h","name Qh","play 2h","play 4h","play 8h","play Qh","play 3h","play Kh","play 6h","play 9h","play Ah","play Th","play 7h","play 2s","play As","play 4s","play Qs","play 3s","play 2d","play Ad","play Kd","play 8d","play Qd","play 6d","play Td","play 4d","play Ks","play 7s","play 5s","play Js","play Ts","play Qc","play 8s","play 5h","play 2c","play 4c","play Jc","play 5c","play 6c","play 8c","play 7c","play Jh","play 3d"]],"figures":[["play 3c",true,0.0,5.0,0.0,0.0],["play Ac",false,2.0,3.0,0.0,0.0]],"match":{"play 3c":0.3,"play Ac":0.26},"daily":false,"knows_all":true}',0,1.79875347153378319737e+09,NULL,1.79875347153378319737e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mb495094e076c','amerikaner','bidding','{"position":[{"target":500},[10,16,34,29],1,["TsJsKs4h5h6h7hQhAh6dQdKd5c","2s5s7s9s2d4d8d2c3c4c9cJcKc","8sAs2h3h8hKh3d5d7dJd7c8cAc","3s4s6sQs9hThJh9dTdAd6cTcQc"],"","",["bid 8","pass"]],"figures":[["bid 9",true,0.0,5.0,0.0,0.0],["pass",false,2.0,3.0,0.0,0.0]],"match":{"bid 9":0.3,"pass":0.26},"daily":false,"knows_all":true}',0,1.79875347170906233788e+09,NULL,1.79875347170906233788e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m4d4a8f1d3765','amerikaner','drawing-trumps','{"position":[{"target":500},[10,16,34,29],1,["TsJsKs4h5h6h7hQhAh6dQdKd5c","2s5s7s9s2d4d8d2c3c4c9cJcKc","8sAs2h3h8hKh3d5d7dJd7c8cAc","3s4s6sQs9hThJh9dTdAd6cTcQc"],"","",["bid 8","pass","pass","pass","trump h","name Ah","play 2h","play 9h","play Ah","play 9s"]],"figures":[["play Qh",true,0.0,5.0,0.0,0.0],["play 5h",false,2.0,3.0,0.0,0.0]],"match":{"play Qh":0.3,"play 5h":0.26},"daily":false,"knows_all":true}',0,1.79875347173525547981e+09,NULL,1.79875347173525547981e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m856d9443a526','amerikaner','drawing-trumps','{"position":[{"target":500},[10,16,34,29],1,["TsJsKs4h5h6h7hQhAh6dQdKd5c","2s5s7s9s2d4d8d2c3c4c9cJcKc","8sAs2h3h8hKh3d5d7dJd7c8cAc","3s4s6sQs9hThJh9dTdAd6cTcQc"],"","",["bid 8","pass","pass","pass","trump h","name Ah","play 2h","play 9h","play Ah","play 9s","play 5h","play 8d","play Kh","play Th","play 3h","play Jh","play Qh","play Jc"]],"figures":[["play Kd",true,0.0,5.0,0.0,0.0],["play Ks",false,2.0,3.0,0.0,0.0]],"match":{"play Kd":0.3,"play Ks":0.26},"daily":false,"knows_all":true}',0,1.79875347178708815576e+09,NULL,1.79875347178708815576e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m159d66085b29','amerikaner','drawing-trumps','{"position":[{"target":500},[10,16,34,29],1,["TsJsKs4h5h6h7hQhAh6dQdKd5c","2s5s7s9s2d4d8d2c3c4c9cJcKc","8sAs2h3h8hKh3d5d7dJd7c8cAc","3s4s6sQs9hThJh9dTdAd6cTcQc"],"","",["bid 8","pass","pass","pass","trump h","name Ah","play 2h","play 9h","play Ah","play 9s","play 5h","play 8d","play Kh","play Th","play 3h","play Jh","play Qh","play Jc","play Ks","play 7s","play 8s","play 3s"]],"figures":[["play Kd",true,0.0,5.0,0.0,0.0],["play 6h",false,2.0,3.0,0.0,0.0]],"match":{"play Kd":0.3,"play 6h":0.26},"daily":false,"knows_all":true}',0,1.79875347181475806236e+09,NULL,1.79875347181475806236e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m5c179786fa0b','amerikaner','making','{"position":[{"target":500},[10,16,34,29],1,["TsJsKs4h5h6h7hQhAh6dQdKd5c","2s5s7s9s2d4d8d2c3c4c9cJcKc","8sAs2h3h8hKh3d5d7dJd7c8cAc","3s4s6sQs9hThJh9dTdAd6cTcQc"],"","",["bid 8","pass","pass","pass","trump h","name Ah","play 2h","play 9h","play Ah","play 9s","play 5h","play 8d","play Kh","play Th","play 3h","play Jh","play Qh","play Jc","play Ks","play 7s","play 8s","play 3s","play 6h","play 2s","play 8h","play 4s","play As","play 6s","play Ts","play 5s","play Ac","play 6c","play 5c","play Kc","play 3d","play Ad"]],"figures":[["play 6d",true,0.0,5.0,0.0,0.0],["play Qd",false,2.0,3.0,0.0,0.0]],"match":{"play 6d":0.3,"play Qd":0.26},"daily":false,"knows_all":true}',0,1.79875347185716152192e+09,NULL,1.79875347185716152192e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m0c2b7e830411','amerikaner','trump-or-throw','{"position":[{"target":500},[10,16,34,29],1,["TsJsKs4h5h6h7hQhAh6dQdKd5c","2s5s7s9s2d4d8d2c3c4c9cJcKc","8sAs2h3h8hKh3d5d7dJd7c8cAc","3s4s6sQs9hThJh9dTdAd6cTcQc"],"","",["bid 8","pass","pass","pass","trump h","name Ah","play 2h","play 9h","play Ah","play 9s","play 5h","play 8d","play Kh","play Th","play 3h","play Jh","play Qh","play Jc","play Ks","play 7s","play 8s","play 3s","play 6h","play 2s","play 8h","play 4s","play As","play 6s","play Ts","play 5s","play Ac","play 6c","play 5c","play Kc","play 3d","play Ad","play Qd","play 2d","play Qc"]],"figures":[["play 4h",true,0.0,5.0,0.0,0.0],["play Kd",false,2.0,3.0,0.0,0.0]],"match":{"play 4h":0.3,"play Kd":0.26},"daily":false,"knows_all":true}',0,1.79875347187839531898e+09,NULL,1.79875347187839531898e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m3572d674a5e4','amerikaner','drawing-trumps','{"position":[{"target":500},[1,14,25,28],0,["3sTsQs3h8h4d8dJdKd2c4cJcKc","4s6s8s5h7h9hJhKhAhQd5cTcAc","5s7s9sJsKsAsTh9dAd6c8c9cQc","2s2h4h6hQh2d3d5d6d7dTd3c7c"],"","",["pass","bid 9","pass","pass","trump s","name Qs","play 5s","play 2s","play Qs","play 4s"]],"figures":[["play Ts",true,0.0,5.0,0.0,0.0],["play 4c",false,2.0,3.0,0.0,0.0]],"match":{"play Ts":0.3,"play 4c":0.26},"daily":false,"knows_all":true}',0,1.79875347194622445105e+09,NULL,1.79875347194622445105e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m0dbaf552ec92','amerikaner','making','{"position":[{"target":500},[1,14,25,28],0,["3sTsQs3h8h4d8dJdKd2c4cJcKc","4s6s8s5h7h9hJhKhAhQd5cTcAc","5s7s9sJsKsAsTh9dAd6c8c9cQc","2s2h4h6hQh2d3d5d6d7dTd3c7c"],"","",["pass","bid 9","pass","pass","trump s","name Qs","play 5s","play 2s","play Qs","play 4s","play 4c","play 5c","play 6c","play 7c","play 2d"]],"figures":[["play Kd",true,0.0,5.0,0.0,0.0],["play 8d",false,2.0,3.0,0.0,0.0]],"match":{"play Kd":0.3,"play 8d":0.26},"daily":false,"knows_all":true}',0,1.79875347198260903359e+09,NULL,1.79875347198260903359e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m1b5e00030929','amerikaner','last-tricks','{"position":[{"target":500},[1,14,25,28],0,["3sTsQs3h8h4d8dJdKd2c4cJcKc","4s6s8s5h7h9hJhKhAhQd5cTcAc","5s7s9sJsKsAsTh9dAd6c8c9cQc","2s2h4h6hQh2d3d5d6d7dTd3c7c"],"","",["pass","bid 9","pass","pass","trump s","name Qs","play 5s","play 2s","play Qs","play 4s","play 4c","play 5c","play 6c","play 7c","play 2d","play 8d","play Qd","play Ad","play As","play 2h","play 3s","play 8s","play Ks","play 3d","play Ts","play 6s","play Th","play Qh","play 3h","play Kh","play Jh","play 7s","play 4h","play 8h","play 9d","play Td","play Jd","play 5h","play Kd","play 7h","play 8c","play 5d"]],"figures":[["play 2c",true,0.0,5.0,0.0,0.0],["play Jc",false,2.0,3.0,0.0,0.0]],"match":{"play 2c":0.3,"play Jc":0.26},"daily":false,"knows_all":true}',0,1.79875347208905363083e+09,NULL,1.79875347208905363083e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m1059246e2cd7','amerikaner','last-tricks','{"position":[{"target":500},[1,14,25,28],0,["3sTsQs3h8h4d8dJdKd2c4cJcKc","4s6s8s5h7h9hJhKhAhQd5cTcAc","5s7s9sJsKsAsTh9dAd6c8c9cQc","2s2h4h6hQh2d3d5d6d7dTd3c7c"],"","",["pass","bid 9","pass","pass","trump s","name Qs","play 5s","play 2s","play Qs","play 4s","play 4c","play 5c","play 6c","play 7c","play 2d","play 8d","play Qd","play Ad","play As","play 2h","play 3s","play 8s","play Ks","play 3d","play Ts","play 6s","play Th","play Qh","play 3h","play Kh","play Jh","play 7s","play 4h","play 8h","play 9d","play Td","play Jd","play 5h","play Kd","play 7h","play 8c","play 5d","play Jc","play Ac","play 9c","play 3c","play Ah","play 9s","play 6h"]],"figures":[["play 2c",true,0.0,5.0,0.0,0.0],["play 4d",false,2.0,3.0,0.0,0.0]],"match":{"play 2c":0.3,"play 4d":0.26},"daily":false,"knows_all":true}',0,1.798753472123703003e+09,NULL,1.798753472123703003e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m0c884ba8e391','amerikaner','bidding','{"position":[{"target":500},[0,6,17,25],3,["2s4sJsQsAs2h4hAhKd2c3c8cAc","3s5s7s5h6h7h8hJhTdJdAd6cJc","9sKsKh3d4d5d7d9dQd4c5c7c9c","6s8sTs3h9hThQh2d6d8dTcQcKc"],"","",[]],"figures":[["bid 9",true,0.0,5.0,0.0,0.0],["pass",false,2.0,3.0,0.0,0.0]],"match":{"bid 9":0.3,"pass":0.26},"daily":false,"knows_all":true}',0,1.79875347218927764897e+09,NULL,1.79875347218927764897e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m5ff0e1270738','amerikaner','defence','{"position":[{"target":500},[0,6,17,25],3,["2s4sJsQsAs2h4hAhKd2c3c8cAc","3s5s7s5h6h7h8hJhTdJdAd6cJc","9sKsKh3d4d5d7d9dQd4c5c7c9c","6s8sTs3h9hThQh2d6d8dTcQcKc"],"","",["pass","pass","bid 8","pass","trump d","name Ad","play 3d","play 2d","play Kd","play Ad","play 3s","play Ks","play 6s"]],"figures":[["play As",true,0.0,5.0,0.0,0.0],["play Js",false,2.0,3.0,0.0,0.0]],"match":{"play As":0.3,"play Js":0.26},"daily":false,"knows_all":true}',0,1.79875347222471141817e+09,NULL,1.79875347222471141817e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','ma8d164e0a542','amerikaner','trump-or-throw','{"position":[{"target":500},[0,6,17,25],3,["2s4sJsQsAs2h4hAhKd2c3c8cAc","3s5s7s5h6h7h8hJhTdJdAd6cJc","9sKsKh3d4d5d7d9dQd4c5c7c9c","6s8sTs3h9hThQh2d6d8dTcQcKc"],"","",["pass","pass","bid 8","pass","trump d","name Ad","play 3d","play 2d","play Kd","play Ad","play 3s","play Ks","play 6s","play Js","play Qd","play 6d","play 4s","play Td","play 4d","play 8d"]],"figures":[["play 2s",true,0.0,5.0,0.0,0.0],["play Ah",false,2.0,3.0,0.0,0.0]],"match":{"play 2s":0.3,"play Ah":0.26},"daily":false,"knows_all":true}',0,1.79875347228911566734e+09,NULL,1.79875347228911566734e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m500583d65f85','amerikaner','defence','{"position":[{"target":500},[0,6,17,25],3,["2s4sJsQsAs2h4hAhKd2c3c8cAc","3s5s7s5h6h7h8hJhTdJdAd6cJc","9sKsKh3d4d5d7d9dQd4c5c7c9c","6s8sTs3h9hThQh2d6d8dTcQcKc"],"","",["pass","pass","bid 8","pass","trump d","name Ad","play 3d","play 2d","play Kd","play Ad","play 3s","play Ks","play 6s","play Js","play Qd","play 6d","play 4s","play Td","play 4d","play 8d","play Ah","play Jd","play 8h","play Kh","play 3h"]],"figures":[["play 2h",true,0.0,5.0,0.0,0.0],["play 4h",false,2.0,3.0,0.0,0.0]],"match":{"play 2h":0.3,"play 4h":0.26},"daily":false,"knows_all":true}',0,1.79875347233002400395e+09,NULL,1.79875347233002400395e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mc4eb3fbac147','amerikaner','defence','{"position":[{"target":500},[0,6,17,25],3,["2s4sJsQsAs2h4hAhKd2c3c8cAc","3s5s7s5h6h7h8hJhTdJdAd6cJc","9sKsKh3d4d5d7d9dQd4c5c7c9c","6s8sTs3h9hThQh2d6d8dTcQcKc"],"","",["pass","pass","bid 8","pass","trump d","name Ad","play 3d","play 2d","play Kd","play Ad","play 3s","play Ks","play 6s","play Js","play Qd","play 6d","play 4s","play Td","play 4d","play 8d","play Ah","play Jd","play 8h","play Kh","play 3h","play 4h","play 9s","play Ts","play 2s","play 5s","play Qh","play 2h","play 6h","play 5d","play 4c","play Qc"]],"figures":[["play Ac",true,0.0,5.0,0.0,0.0],["play 2c",false,2.0,3.0,0.0,0.0]],"match":{"play Ac":0.3,"play 2c":0.26},"daily":false,"knows_all":true}',0,1.79875347237083458903e+09,NULL,1.79875347237083458903e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mb2cf7b60c47e','amerikaner','trump-or-throw','{"position":[{"target":500},[0,6,17,25],3,["2s4sJsQsAs2h4hAhKd2c3c8cAc","3s5s7s5h6h7h8hJhTdJdAd6cJc","9sKsKh3d4d5d7d9dQd4c5c7c9c","6s8sTs3h9hThQh2d6d8dTcQcKc"],"","",["pass","pass","bid 8","pass","trump d","name Ad","play 3d","play 2d","play Kd","play Ad","play 3s","play Ks","play 6s","play Js","play Qd","play 6d","play 4s","play Td","play 4d","play 8d","play Ah","play Jd","play 8h","play Kh","play 3h","play 4h","play 9s","play Ts","play 2s","play 5s","play Qh","play 2h","play 6h","play 5d","play 4c","play Qc","play 2c","play 6c","play Th"]],"figures":[["play 3c",true,0.0,5.0,0.0,0.0],["play Qs",false,2.0,3.0,0.0,0.0]],"match":{"play 3c":0.3,"play Qs":0.26},"daily":false,"knows_all":true}',0,1.79875347240431761744e+09,NULL,1.79875347240431761744e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mf1eccb5b5433','amerikaner','last-tricks','{"position":[{"target":500},[0,6,17,25],3,["2s4sJsQsAs2h4hAhKd2c3c8cAc","3s5s7s5h6h7h8hJhTdJdAd6cJc","9sKsKh3d4d5d7d9dQd4c5c7c9c","6s8sTs3h9hThQh2d6d8dTcQcKc"],"","",["pass","pass","bid 8","pass","trump d","name Ad","play 3d","play 2d","play Kd","play Ad","play 3s","play Ks","play 6s","play Js","play Qd","play 6d","play 4s","play Td","play 4d","play 8d","play Ah","play Jd","play 8h","play Kh","play 3h","play 4h","play 9s","play Ts","play 2s","play 5s","play Qh","play 2h","play 6h","play 5d","play 4c","play Qc","play 2c","play 6c","play Th","play Qs","play 5h","play 7d","play 5c","play Kc"]],"figures":[["play 3c",true,0.0,5.0,0.0,0.0],["play Ac",false,2.0,3.0,0.0,0.0]],"match":{"play 3c":0.3,"play Ac":0.26},"daily":false,"knows_all":true}',0,1.79875347244581294055e+09,NULL,1.79875347244581294055e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m7ccbda19d5fc','amerikaner','last-tricks','{"position":[{"target":500},[0,6,17,25],3,["2s4sJsQsAs2h4hAhKd2c3c8cAc","3s5s7s5h6h7h8hJhTdJdAd6cJc","9sKsKh3d4d5d7d9dQd4c5c7c9c","6s8sTs3h9hThQh2d6d8dTcQcKc"],"","",["pass","pass","bid 8","pass","trump d","name Ad","play 3d","play 2d","play Kd","play Ad","play 3s","play Ks","play 6s","play Js","play Qd","play 6d","play 4s","play Td","play 4d","play 8d","play Ah","play Jd","play 8h","play Kh","play 3h","play 4h","play 9s","play Ts","play 2s","play 5s","play Qh","play 2h","play 6h","play 5d","play 4c","play Qc","play 2c","play 6c","play Th","play Qs","play 5h","play 7d","play 5c","play Kc","play Ac","play Jc"]],"figures":[["play As",true,0.0,5.0,0.0,0.0],["play 8c",false,2.0,3.0,0.0,0.0]],"match":{"play As":0.3,"play 8c":0.26},"daily":false,"knows_all":true}',0,1.79875347247537899011e+09,NULL,1.79875347247537899011e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m598551cec4c6','amerikaner','last-tricks','{"position":[{"target":500},[0,6,17,25],3,["2s4sJsQsAs2h4hAhKd2c3c8cAc","3s5s7s5h6h7h8hJhTdJdAd6cJc","9sKsKh3d4d5d7d9dQd4c5c7c9c","6s8sTs3h9hThQh2d6d8dTcQcKc"],"","",["pass","pass","bid 8","pass","trump d","name Ad","play 3d","play 2d","play Kd","play Ad","play 3s","play Ks","play 6s","play Js","play Qd","play 6d","play 4s","play Td","play 4d","play 8d","play Ah","play Jd","play 8h","play Kh","play 3h","play 4h","play 9s","play Ts","play 2s","play 5s","play Qh","play 2h","play 6h","play 5d","play 4c","play Qc","play 2c","play 6c","play Th","play Qs","play 5h","play 7d","play 5c","play Kc","play Ac","play Jc","play 8c","play Jh","play 9c","play Tc","play 9h"]],"figures":[["play 3c",true,0.0,5.0,0.0,0.0],["play As",false,2.0,3.0,0.0,0.0]],"match":{"play 3c":0.3,"play As":0.26},"daily":false,"knows_all":true}',0,1.79875347250500321389e+09,NULL,1.79875347250500321389e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m801284aa9a19','amerikaner','trump-or-throw','{"position":[{"target":500},[0,5,9,17],2,["6sJsKs3h8h9hJh4d8dAd5c8c9c","4s5s4h7hQhKh2d3d5d6d7d4cKc","2s7s9sAs5hThAhTdQd7cTcJcQc","3s8sTsQs2h6h9dJdKd2c3c6cAc"],"","",["pass","pass","pass","bid 8","trump c","name Ac","play 7c","play Ac","play 5c","play Kc","play 6c","play 9c","play 4c","play Tc","play Qc","play 2c","play 8c","play 7d","play Jc","play 3c"]],"figures":[["play 3h",true,0.0,5.0,0.0,0.0],["play Ks",false,2.0,3.0,0.0,0.0]],"match":{"play 3h":0.3,"play Ks":0.26},"daily":false,"knows_all":true}',0,1.79875347268622899059e+09,NULL,1.79875347268622899059e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m3eb8fb690091','amerikaner','defence','{"position":[{"target":500},[0,5,9,17],2,["6sJsKs3h8h9hJh4d8dAd5c8c9c","4s5s4h7hQhKh2d3d5d6d7d4cKc","2s7s9sAs5hThAhTdQd7cTcJcQc","3s8sTsQs2h6h9dJdKd2c3c6cAc"],"","",["pass","pass","pass","bid 8","trump c","name Ac","play 7c","play Ac","play 5c","play Kc","play 6c","play 9c","play 4c","play Tc","play Qc","play 2c","play 8c","play 7d","play Jc","play 3c","play Ks","play 4h","play As","play 3s","play 6s","play 4s","play Ah","play 2h"]],"figures":[["play 3h",true,0.0,5.0,0.0,0.0],["play Jh",false,2.0,3.0,0.0,0.0]],"match":{"play 3h":0.3,"play Jh":0.26},"daily":false,"knows_all":true}',0,1.7987534727399990559e+09,NULL,1.7987534727399990559e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mda8e25d6d853','amerikaner','trump-or-throw','{"position":[{"target":500},[0,5,9,17],2,["6sJsKs3h8h9hJh4d8dAd5c8c9c","4s5s4h7hQhKh2d3d5d6d7d4cKc","2s7s9sAs5hThAhTdQd7cTcJcQc","3s8sTsQs2h6h9dJdKd2c3c6cAc"],"","",["pass","pass","pass","bid 8","trump c","name Ac","play 7c","play Ac","play 5c","play Kc","play 6c","play 9c","play 4c","play Tc","play Qc","play 2c","play 8c","play 7d","play Jc","play 3c","play Ks","play 4h","play As","play 3s","play 6s","play 4s","play Ah","play 2h","play Jh","play Kh","play 2s","play Qs","play Js","play 5s","play Ts"]],"figures":[["play 4d",true,0.0,5.0,0.0,0.0],["play 8h",false,2.0,3.0,0.0,0.0]],"match":{"play 4d":0.3,"play 8h":0.26},"daily":false,"knows_all":true}',0,1.79875347276985311515e+09,NULL,1.79875347276985311515e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m5e96794da85b','amerikaner','last-tricks','{"position":[{"target":500},[0,5,9,17],2,["6sJsKs3h8h9hJh4d8dAd5c8c9c","4s5s4h7hQhKh2d3d5d6d7d4cKc","2s7s9sAs5hThAhTdQd7cTcJcQc","3s8sTsQs2h6h9dJdKd2c3c6cAc"],"","",["pass","pass","pass","bid 8","trump c","name Ac","play 7c","play Ac","play 5c","play Kc","play 6c","play 9c","play 4c","play Tc","play Qc","play 2c","play 8c","play 7d","play Jc","play 3c","play Ks","play 4h","play As","play 3s","play 6s","play 4s","play Ah","play 2h","play Jh","play Kh","play 2s","play Qs","play Js","play 5s","play Ts","play 8h","play 6d","play 7s","play 6h","play 9h","play Qh","play 5h","play 5d","play Td","play 9d"]],"figures":[["play Ad",true,0.0,5.0,0.0,0.0],["play 8d",false,2.0,3.0,0.0,0.0]],"match":{"play Ad":0.3,"play 8d":0.26},"daily":false,"knows_all":true}',0,1.79875347282761454585e+09,NULL,1.79875347282761454585e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mfa17c2b4e144','amerikaner','last-tricks','{"position":[{"target":500},[0,5,9,17],2,["6sJsKs3h8h9hJh4d8dAd5c8c9c","4s5s4h7hQhKh2d3d5d6d7d4cKc","2s7s9sAs5hThAhTdQd7cTcJcQc","3s8sTsQs2h6h9dJdKd2c3c6cAc"],"","",["pass","pass","pass","bid 8","trump c","name Ac","play 7c","play Ac","play 5c","play Kc","play 6c","play 9c","play 4c","play Tc","play Qc","play 2c","play 8c","play 7d","play Jc","play 3c","play Ks","play 4h","play As","play 3s","play 6s","play 4s","play Ah","play 2h","play Jh","play Kh","play 2s","play Qs","play Js","play 5s","play Ts","play 8h","play 6d","play 7s","play 6h","play 9h","play Qh","play 5h","play 5d","play Td","play 9d","play 8d","play Th","play 8s","play 3h","play 7h","play 9s","play Jd"]],"figures":[["play 4d",true,0.0,5.0,0.0,0.0],["play Ad",false,2.0,3.0,0.0,0.0]],"match":{"play 4d":0.3,"play Ad":0.26},"daily":false,"knows_all":true}',0,1.79875347287151646615e+09,NULL,1.79875347287151646615e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md91996919f43','amerikaner','trump-or-throw','{"position":[{"target":500},[0,2,0,8],1,["3sTs2h9hThJhQhKh2d4dQd7c8c","7sQsKsAs3h6h7hAh5d6d7dKd3c","2s5s8s4h8hAd4c5c6c9cJcKcAc","4s6s9sJs5h3d8d9dTdJd2cTcQc"],"","",["bid 9","pass","pass","pass","trump c","name Qc","play 4c","play Qc","play 7c","play 3c","play Tc","play 8c","play Qs","play 5c","play 2c"]],"figures":[["play 2h",true,0.0,5.0,0.0,0.0],["play Jh",false,2.0,3.0,0.0,0.0]],"match":{"play 2h":0.3,"play Jh":0.26},"daily":false,"knows_all":true}',0,1.79875347296739268305e+09,NULL,1.79875347296739268305e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m40daf817fd34','amerikaner','defence','{"position":[{"target":500},[0,2,0,8],1,["3sTs2h9hThJhQhKh2d4dQd7c8c","7sQsKsAs3h6h7hAh5d6d7dKd3c","2s5s8s4h8hAd4c5c6c9cJcKcAc","4s6s9sJs5h3d8d9dTdJd2cTcQc"],"","",["bid 9","pass","pass","pass","trump c","name Qc","play 4c","play Qc","play 7c","play 3c","play Tc","play 8c","play Qs","play 5c","play 2c","play Jh","play 6d","play 6c","play Ad","play 3d"]],"figures":[["play 2d",true,0.0,5.0,0.0,0.0],["play 4d",false,2.0,3.0,0.0,0.0]],"match":{"play 2d":0.3,"play 4d":0.26},"daily":false,"knows_all":true}',0,1.7987534730039052963e+09,NULL,1.7987534730039052963e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mfb73df7f519f','amerikaner','defence','{"position":[{"target":500},[0,2,0,8],1,["3sTs2h9hThJhQhKh2d4dQd7c8c","7sQsKsAs3h6h7hAh5d6d7dKd3c","2s5s8s4h8hAd4c5c6c9cJcKcAc","4s6s9sJs5h3d8d9dTdJd2cTcQc"],"","",["bid 9","pass","pass","pass","trump c","name Qc","play 4c","play Qc","play 7c","play 3c","play Tc","play 8c","play Qs","play 5c","play 2c","play Jh","play 6d","play 6c","play Ad","play 3d","play 4d","play 5d","play 2s","play 4s","play Ts","play As","play 7h","play 8h","play 5h"]],"figures":[["play 9h",true,0.0,5.0,0.0,0.0],["play 2h",false,2.0,3.0,0.0,0.0]],"match":{"play 9h":0.3,"play 2h":0.26},"daily":false,"knows_all":true}',0,1.79875347306190228459e+09,NULL,1.79875347306190228459e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m194aba342bed','amerikaner','bidding','{"position":[{"target":500},[8,0,8,3],0,["2s4s5s8s9sJs4hQh9dKd4c9cAc","7sTsQs5h8hJhAh3d4d2c5c7c8c","3sAs2h3h6hTh7d8dQdAd6cJcKc","6sKs7h9hKh2d5d6dTdJd3cTcQc"],"","",["pass","bid 8","pass"]],"figures":[["bid 9",true,0.0,5.0,0.0,0.0],["pass",false,2.0,3.0,0.0,0.0]],"match":{"bid 9":0.3,"pass":0.26},"daily":false,"knows_all":true}',0,1.79875347319060468675e+09,NULL,1.79875347319060468675e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m6fa0a9bd8e91','amerikaner','drawing-trumps','{"position":[{"target":500},[8,0,8,3],0,["2s4s5s8s9sJs4hQh9dKd4c9cAc","7sTsQs5h8hJhAh3d4d2c5c7c8c","3sAs2h3h6hTh7d8dQdAd6cJcKc","6sKs7h9hKh2d5d6dTdJd3cTcQc"],"","",["pass","bid 8","pass","pass","trump d","name Kd","play 7d","play 2d","play Kd","play 4d"]],"figures":[["play 9d",true,0.0,5.0,0.0,0.0],["play 4c",false,2.0,3.0,0.0,0.0]],"match":{"play 9d":0.3,"play 4c":0.26},"daily":false,"knows_all":true}',0,1.79875347331805348393e+09,NULL,1.79875347331805348393e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mc9cd236bd056','amerikaner','trump-or-throw','{"position":[{"target":500},[8,0,8,3],0,["2s4s5s8s9sJs4hQh9dKd4c9cAc","7sTsQs5h8hJhAh3d4d2c5c7c8c","3sAs2h3h6hTh7d8dQdAd6cJcKc","6sKs7h9hKh2d5d6dTdJd3cTcQc"],"","",["pass","bid 8","pass","pass","trump d","name Kd","play 7d","play 2d","play Kd","play 4d","play 4c","play 5c","play Kc","play 3c","play Ad","play 5d","play 9d","play 3d","play Qd","play 6d"]],"figures":[["play 2s",true,0.0,5.0,0.0,0.0],["play 9c",false,2.0,3.0,0.0,0.0]],"match":{"play 2s":0.3,"play 9c":0.26},"daily":false,"knows_all":true}',0,1.79875347336156702045e+09,NULL,1.79875347336156702045e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m655dbf06e877','amerikaner','making','{"position":[{"target":500},[8,0,8,3],0,["2s4s5s8s9sJs4hQh9dKd4c9cAc","7sTsQs5h8hJhAh3d4d2c5c7c8c","3sAs2h3h6hTh7d8dQdAd6cJcKc","6sKs7h9hKh2d5d6dTdJd3cTcQc"],"","",["pass","bid 8","pass","pass","trump d","name Kd","play 7d","play 2d","play Kd","play 4d","play 4c","play 5c","play Kc","play 3c","play Ad","play 5d","play 9d","play 3d","play Qd","play 6d","play 9c","play 8h","play As","play 6s","play 2s","play Qs","play 3s","play Ks","play 4s","play 7s","play 7h","play Qh","play Ah","play 2h","play 8c","play Jc","play Qc","play Ac"]],"figures":[["play Js",true,0.0,5.0,0.0,0.0],["play 4h",false,2.0,3.0,0.0,0.0]],"match":{"play Js":0.3,"play 4h":0.26},"daily":false,"knows_all":true}',0,1.79875347351304841038e+09,NULL,1.79875347351304841038e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mb71e01e26c91','amerikaner','last-tricks','{"position":[{"target":500},[8,0,8,3],0,["2s4s5s8s9sJs4hQh9dKd4c9cAc","7sTsQs5h8hJhAh3d4d2c5c7c8c","3sAs2h3h6hTh7d8dQdAd6cJcKc","6sKs7h9hKh2d5d6dTdJd3cTcQc"],"","",["pass","bid 8","pass","pass","trump d","name Kd","play 7d","play 2d","play Kd","play 4d","play 4c","play 5c","play Kc","play 3c","play Ad","play 5d","play 9d","play 3d","play Qd","play 6d","play 9c","play 8h","play As","play 6s","play 2s","play Qs","play 3s","play Ks","play 4s","play 7s","play 7h","play Qh","play Ah","play 2h","play 8c","play Jc","play Qc","play Ac","play 4h","play Jh","play 3h","play 9h","play 2c","play 6c","play Tc","play 8s","play Kh"]],"figures":[["play 5s",true,0.0,5.0,0.0,0.0],["play Js",false,2.0,3.0,0.0,0.0]],"match":{"play 5s":0.3,"play Js":0.26},"daily":false,"knows_all":true}',0,1.79875347355314135549e+09,NULL,1.79875347355314135549e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m7a378a97ee3e','amerikaner','bidding','{"position":[{"target":500},[0,0,0,0],3,["3s5s8sAs6hThAh5d8dTdKdQcAc","4s7s9sJsKs4h5hJhKh7d5c7cJc","2s3hQh2d3dJdQdAd2c4c6cTcKc","6sTsQs2h7h8h9h4d6d9d3c8c9c"],"","",[]],"figures":[["bid 9",true,0.0,5.0,0.0,0.0],["pass",false,2.0,3.0,0.0,0.0]],"match":{"bid 9":0.3,"pass":0.26},"daily":false,"knows_all":true}',0,1.79875347360998582841e+09,NULL,1.79875347360998582841e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mc36351e125fd','amerikaner','drawing-trumps','{"position":[{"target":500},[0,0,0,0],3,["3s5s8sAs6hThAh5d8dTdKdQcAc","4s7s9sJsKs4h5hJhKh7d5c7cJc","2s3hQh2d3dJdQdAd2c4c6cTcKc","6sTsQs2h7h8h9h4d6d9d3c8c9c"],"","",["pass","pass","bid 8","pass","trump d","name Kd","play 2d","play 4d","play Kd","play 7d"]],"figures":[["play Td",true,0.0,5.0,0.0,0.0],["play 3s",false,2.0,3.0,0.0,0.0]],"match":{"play Td":0.3,"play 3s":0.26},"daily":false,"knows_all":true}',0,1.79875347367248892777e+09,NULL,1.79875347367248892777e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m1d2a6012f623','amerikaner','drawing-trumps','{"position":[{"target":500},[0,0,0,0],3,["3s5s8sAs6hThAh5d8dTdKdQcAc","4s7s9sJsKs4h5hJhKh7d5c7cJc","2s3hQh2d3dJdQdAd2c4c6cTcKc","6sTsQs2h7h8h9h4d6d9d3c8c9c"],"","",["pass","pass","bid 8","pass","trump d","name Kd","play 2d","play 4d","play Kd","play 7d","play 3s","play 9s","play 2s","play Ts","play 2h","play Ah","play Kh","play 3h"]],"figures":[["play Td",true,0.0,5.0,0.0,0.0],["play 8d",false,2.0,3.0,0.0,0.0]],"match":{"play Td":0.3,"play 8d":0.26},"daily":false,"knows_all":true}',0,1.7987534738069775105e+09,NULL,1.7987534738069775105e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m5341e1b8efd9','amerikaner','making','{"position":[{"target":500},[0,0,0,0],3,["3s5s8sAs6hThAh5d8dTdKdQcAc","4s7s9sJsKs4h5hJhKh7d5c7cJc","2s3hQh2d3dJdQdAd2c4c6cTcKc","6sTsQs2h7h8h9h4d6d9d3c8c9c"],"","",["pass","pass","bid 8","pass","trump d","name Kd","play 2d","play 4d","play Kd","play 7d","play 3s","play 9s","play 2s","play Ts","play 2h","play Ah","play Kh","play 3h","play 8d","play 4h","play Jd","play 6d","play Ad","play 9d"]],"figures":[["play 5d",true,0.0,5.0,0.0,0.0],["play Td",false,2.0,3.0,0.0,0.0]],"match":{"play 5d":0.3,"play Td":0.26},"daily":false,"knows_all":true}',0,1.79875347385151934621e+09,NULL,1.79875347385151934621e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m3737b96d4365','amerikaner','making','{"position":[{"target":500},[0,0,0,0],3,["3s5s8sAs6hThAh5d8dTdKdQcAc","4s7s9sJsKs4h5hJhKh7d5c7cJc","2s3hQh2d3dJdQdAd2c4c6cTcKc","6sTsQs2h7h8h9h4d6d9d3c8c9c"],"","",["pass","pass","bid 8","pass","trump d","name Kd","play 2d","play 4d","play Kd","play 7d","play 3s","play 9s","play 2s","play Ts","play 2h","play Ah","play Kh","play 3h","play 8d","play 4h","play Jd","play 6d","play Ad","play 9d","play Td","play Jh","play Qd","play 3c","play 5d","play Js","play Qh","play 7h"]],"figures":[["play 6h",true,0.0,5.0,0.0,0.0],["play Th",false,2.0,3.0,0.0,0.0]],"match":{"play 6h":0.3,"play Th":0.26},"daily":false,"knows_all":true}',0,1.79875347392098045343e+09,NULL,1.79875347392098045343e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mce62a1a723dd','amerikaner','making','{"position":[{"target":500},[0,0,0,0],3,["3s5s8sAs6hThAh5d8dTdKdQcAc","4s7s9sJsKs4h5hJhKh7d5c7cJc","2s3hQh2d3dJdQdAd2c4c6cTcKc","6sTsQs2h7h8h9h4d6d9d3c8c9c"],"","",["pass","pass","bid 8","pass","trump d","name Kd","play 2d","play 4d","play Kd","play 7d","play 3s","play 9s","play 2s","play Ts","play 2h","play Ah","play Kh","play 3h","play 8d","play 4h","play Jd","play 6d","play Ad","play 9d","play Td","play Jh","play Qd","play 3c","play 5d","play Js","play Qh","play 7h","play Th","play 5h","play 2c","play 8c"]],"figures":[["play Ac",true,0.0,5.0,0.0,0.0],["play Qc",false,2.0,3.0,0.0,0.0]],"match":{"play Ac":0.3,"play Qc":0.26},"daily":false,"knows_all":true}',0,1.79875347397915744777e+09,NULL,1.79875347397915744777e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m796da7ea9b54','amerikaner','last-tricks','{"position":[{"target":500},[0,0,0,0],3,["3s5s8sAs6hThAh5d8dTdKdQcAc","4s7s9sJsKs4h5hJhKh7d5c7cJc","2s3hQh2d3dJdQdAd2c4c6cTcKc","6sTsQs2h7h8h9h4d6d9d3c8c9c"],"","",["pass","pass","bid 8","pass","trump d","name Kd","play 2d","play 4d","play Kd","play 7d","play 3s","play 9s","play 2s","play Ts","play 2h","play Ah","play Kh","play 3h","play 8d","play 4h","play Jd","play 6d","play Ad","play 9d","play Td","play Jh","play Qd","play 3c","play 5d","play Js","play Qh","play 7h","play Th","play 5h","play 2c","play 8c","play Qc","play Jc","play As","play Ks","play 4c","play 6s"]],"figures":[["play Ac",true,0.0,5.0,0.0,0.0],["play 8s",false,2.0,3.0,0.0,0.0]],"match":{"play Ac":0.3,"play 8s":0.26},"daily":false,"knows_all":true}',0,1.79875347406793904304e+09,NULL,1.79875347406793904304e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m4923276f108d','amerikaner','last-tricks','{"position":[{"target":500},[0,0,0,0],3,["3s5s8sAs6hThAh5d8dTdKdQcAc","4s7s9sJsKs4h5hJhKh7d5c7cJc","2s3hQh2d3dJdQdAd2c4c6cTcKc","6sTsQs2h7h8h9h4d6d9d3c8c9c"],"","",["pass","pass","bid 8","pass","trump d","name Kd","play 2d","play 4d","play Kd","play 7d","play 3s","play 9s","play 2s","play Ts","play 2h","play Ah","play Kh","play 3h","play 8d","play 4h","play Jd","play 6d","play Ad","play 9d","play Td","play Jh","play Qd","play 3c","play 5d","play Js","play Qh","play 7h","play Th","play 5h","play 2c","play 8c","play Qc","play Jc","play As","play Ks","play 4c","play 6s","play 8s","play 7s","play 3d","play Qs","play Kc","play 9c","play Ac","play 5c"]],"figures":[["play 5s",true,0.0,5.0,0.0,0.0],["play 6h",false,2.0,3.0,0.0,0.0]],"match":{"play 5s":0.3,"play 6h":0.26},"daily":false,"knows_all":true}',0,1.79875347410012316699e+09,NULL,1.79875347410012316699e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m9a89e290dca3','amerikaner','bidding','{"position":[{},[0,0,0,0],3,["2s4s7s8sAs3hKhAh3d5dKdTcAc","3sTsJsQs4h5hThQh4dAd3c6cKc","6s9s6h7h7d9dTdJdQd5c7c9cJc","5sKs2h8h9hJh2d6d8d2c4c8cQc"],"","",[]],"figures":[["bid 9",true,0.0,5.0,0.0,0.0],["pass",false,2.0,3.0,0.0,0.0]],"match":{"bid 9":0.3,"pass":0.26},"daily":false,"knows_all":true}',0,1.79875347419748020175e+09,NULL,1.79875347419748020175e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','mff3e03ce02b2','amerikaner','drawing-trumps','{"position":[{},[0,0,0,0],3,["2s4s7s8sAs3hKhAh3d5dKdTcAc","3sTsJsQs4h5hThQh4dAd3c6cKc","6s9s6h7h7d9dTdJdQd5c7c9cJc","5sKs2h8h9hJh2d6d8d2c4c8cQc"],"","",["pass","pass","pass","bid 7","trump c","name Ac","play 2c","play Ac","play 6c","play 5c"]],"figures":[["play Tc",true,0.0,5.0,0.0,0.0],["play 2s",false,2.0,3.0,0.0,0.0]],"match":{"play Tc":0.3,"play 2s":0.26},"daily":false,"knows_all":true}',0,1.79875347430701565745e+09,NULL,1.79875347430701565745e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m4c23dc368221','amerikaner','making','{"position":[{},[0,0,0,0],3,["2s4s7s8sAs3hKhAh3d5dKdTcAc","3sTsJsQs4h5hThQh4dAd3c6cKc","6s9s6h7h7d9dTdJdQd5c7c9cJc","5sKs2h8h9hJh2d6d8d2c4c8cQc"],"","",["pass","pass","pass","bid 7","trump c","name Ac","play 2c","play Ac","play 6c","play 5c","play 2s","play Js","play 6s","play Ks","play 4c","play Tc","play Kc","play 7c","play 5h","play 6h","play 8h"]],"figures":[["play 3h",true,0.0,5.0,0.0,0.0],["play Kh",false,2.0,3.0,0.0,0.0]],"match":{"play 3h":0.3,"play Kh":0.26},"daily":false,"knows_all":true}',0,1.79875347434348130228e+09,NULL,1.79875347434348130228e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md4e9a34add67','amerikaner','trump-or-throw','{"position":[{},[0,0,0,0],3,["2s4s7s8sAs3hKhAh3d5dKdTcAc","3sTsJsQs4h5hThQh4dAd3c6cKc","6s9s6h7h7d9dTdJdQd5c7c9cJc","5sKs2h8h9hJh2d6d8d2c4c8cQc"],"","",["pass","pass","pass","bid 7","trump c","name Ac","play 2c","play Ac","play 6c","play 5c","play 2s","play Js","play 6s","play Ks","play 4c","play Tc","play Kc","play 7c","play 5h","play 6h","play 8h","play Kh","play Ah","play Qh","play 7h","play 2h","play As","play Qs","play 9s","play 5s","play 7s","play Ts","play 7d","play 8c","play Qc"]],"figures":[["play 3h",true,0.0,5.0,0.0,0.0],["play 8s",false,2.0,3.0,0.0,0.0]],"match":{"play 3h":0.3,"play 8s":0.26},"daily":false,"knows_all":true}',0,1.79875347442512583729e+09,NULL,1.79875347442512583729e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m42519a6eb2dd','amerikaner','last-tricks','{"position":[{},[0,0,0,0],3,["2s4s7s8sAs3hKhAh3d5dKdTcAc","3sTsJsQs4h5hThQh4dAd3c6cKc","6s9s6h7h7d9dTdJdQd5c7c9cJc","5sKs2h8h9hJh2d6d8d2c4c8cQc"],"","",["pass","pass","pass","bid 7","trump c","name Ac","play 2c","play Ac","play 6c","play 5c","play 2s","play Js","play 6s","play Ks","play 4c","play Tc","play Kc","play 7c","play 5h","play 6h","play 8h","play Kh","play Ah","play Qh","play 7h","play 2h","play As","play Qs","play 9s","play 5s","play 7s","play Ts","play 7d","play 8c","play Qc","play 8s","play 3c","play 9c","play Jh","play 3h","play 4h","play Jc","play 9d","play 2d"]],"figures":[["play Kd",true,0.0,5.0,0.0,0.0],["play 5d",false,2.0,3.0,0.0,0.0]],"match":{"play Kd":0.3,"play 5d":0.26},"daily":false,"knows_all":true}',0,1.79875347445144939421e+09,NULL,1.79875347445144939421e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m74965367717a','amerikaner','last-tricks','{"position":[{},[0,0,0,0],3,["2s4s7s8sAs3hKhAh3d5dKdTcAc","3sTsJsQs4h5hThQh4dAd3c6cKc","6s9s6h7h7d9dTdJdQd5c7c9cJc","5sKs2h8h9hJh2d6d8d2c4c8cQc"],"","",["pass","pass","pass","bid 7","trump c","name Ac","play 2c","play Ac","play 6c","play 5c","play 2s","play Js","play 6s","play Ks","play 4c","play Tc","play Kc","play 7c","play 5h","play 6h","play 8h","play Kh","play Ah","play Qh","play 7h","play 2h","play As","play Qs","play 9s","play 5s","play 7s","play Ts","play 7d","play 8c","play Qc","play 8s","play 3c","play 9c","play Jh","play 3h","play 4h","play Jc","play 9d","play 2d","play 5d","play 4d","play Td","play 6d"]],"figures":[["play Kd",true,0.0,5.0,0.0,0.0],["play 3d",false,2.0,3.0,0.0,0.0]],"match":{"play Kd":0.3,"play 3d":0.26},"daily":false,"knows_all":true}',0,1.79875347447886347771e+09,NULL,1.79875347447886347771e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m6368254650a6','amerikaner','bidding','{"position":[{"target":5},[0,0,0,0],3,["JsQs7hQh3d4d5d7d8dTdKd2cQc","2s5s9sTsAs6hKh9dAd5c6c7c9c","3s6sKs2h4h5h9hJh6dQd4cKcAc","4s7s8s3h8hThAh2dJd3c8cTcJc"],"","",[]],"figures":[["bid 8",true,0.0,5.0,0.0,0.0],["pass",false,2.0,3.0,0.0,0.0]],"match":{"bid 8":0.3,"pass":0.26},"daily":false,"knows_all":true}',0,1.79875347456812500956e+09,NULL,1.79875347456812500956e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','md8174856c355','amerikaner','defence','{"position":[{"target":5},[0,0,0,0],3,["JsQs7hQh3d4d5d7d8dTdKd2cQc","2s5s9sTsAs6hKh9dAd5c6c7c9c","3s6sKs2h4h5h9hJh6dQd4cKcAc","4s7s8s3h8hThAh2dJd3c8cTcJc"],"","",["pass","pass","bid 8","pass","trump h","name Ah","play 2h","play Ah"]],"figures":[["play 7h",true,0.0,5.0,0.0,0.0],["play Qh",false,2.0,3.0,0.0,0.0]],"match":{"play 7h":0.3,"play Qh":0.26},"daily":false,"knows_all":true}',0,1.79875347460607290265e+09,NULL,1.79875347460607290265e+09);
INSERT INTO "mistakes" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','m90897f23835c','amerikaner','trump-or-throw','{"position":[{"target":5},[0,0,0,0],3,["JsQs7hQh3d4d5d7d8dTdKd2cQc","2s5s9sTsAs6hKh9dAd5c6c7c9c","3s6sKs2h4h5h9hJh6dQd4cKcAc","4s7s8s3h8hThAh2dJd3c8cTcJc"],"","",["pass","pass","bid 8","pass","trump h","name Ah","play 2h","play Ah","play Qh","play Kh","play Th","play 7h","play 6h","play 4h","play 8h"]],"figures":[["play 2c",true,0.0,5.0,0.0,0.0],["play Kd",false,2.0,3.0,0.0,0.0]],"match":{"play 2c":0.3,"play Kd":0.26},"daily":false,"knows_all":true}',0,1.79875347464326453212e+09,NULL,1.79875347464326453212e+09);
CREATE TABLE pad_followers (
	pad_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (pad_id, person)
);
INSERT INTO "pad_followers" VALUES('JRAcxs-Nkv1slDKnTsP9Vg','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b','{"seat": 3, "copy": null}');
INSERT INTO "pad_followers" VALUES('r4qaPC74fD_-cu2Pz9OW0w','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','{"seat": null, "copy": null}');
CREATE TABLE pad_keepers (
	pad_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (pad_id, person)
);
INSERT INTO "pad_keepers" VALUES('JRAcxs-Nkv1slDKnTsP9Vg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "pad_keepers" VALUES('h8jD93hKsAF_SpcXhI7byg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "pad_keepers" VALUES('r4qaPC74fD_-cu2Pz9OW0w','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
CREATE TABLE pads (
	pad_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	keeper VARCHAR(64) NOT NULL, 
	opened FLOAT NOT NULL, 
	at FLOAT NOT NULL, 
	data TEXT NOT NULL, club_id VARCHAR(32), 
	PRIMARY KEY (pad_id)
);
INSERT INTO "pads" VALUES('JRAcxs-Nkv1slDKnTsP9Vg',4,'e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79875346251162767405e+09,1.79875346251163196562e+09,'{"names":["Anna","Bj\u00f8rn","Chiara","Dag","Elin"],"rules":{"target":9},"first_dealer":0,"entries":[{"kind":"contract","caller":0,"partner":1,"bid":9,"tricks":[null,null,1,0,0]}],"next":null,"offer":null,"receipts":["a93462e4884005c5","0181a1c08807acfb","9d3077ada6a9351f"],"begun":true,"start":[0,2,0,0,0],"changes":[{"kind":"seating","after":0,"joins":4,"leaves":null,"follows":3,"new":true,"dealer":null},{"kind":"adjustment","after":0,"points":[1,1,1,1,1],"note":"Sent"}]}','6D3cIcoug8TrkvkyRwgozw');
INSERT INTO "pads" VALUES('h8jD93hKsAF_SpcXhI7byg',7,'e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79875346401006960869e+09,1.7987534641299257279e+09,'{"names":["North","East","South","West","S\u00f8r\u00f8st"],"rules":{"all_pass":"pass-round"},"first_dealer":0,"entries":[{"kind":"contract","caller":0,"partner":2,"bid":8,"tricks":[null,2,null,1,1]},{"kind":"thrown-in","caller":null,"partner":null,"bid":null,"tricks":[]},{"kind":"pass-round","caller":null,"partner":null,"bid":null,"tricks":[4,3,2,0,1]},{"kind":"contract","caller":3,"partner":null,"bid":"amerikaner","tricks":[0,0,0,null,0]}],"next":"r4qaPC74fD_-cu2Pz9OW0w","offer":null,"receipts":["ad89fbe6e919be42","1efa69efecd1b5ec","b4ce733f048d56d8","3f990d968d116b74","fce57572bdf188db"],"begun":true}',NULL);
INSERT INTO "pads" VALUES('r4qaPC74fD_-cu2Pz9OW0w',1,'e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79875346412989044189e+09,1.79875346412989044189e+09,'{"names":["North","East","South","West","S\u00f8r\u00f8st"],"rules":{"all_pass":"pass-round"},"first_dealer":3,"entries":[],"next":null,"offer":null,"receipts":[],"begun":false}',NULL);
CREATE TABLE players (
	person VARCHAR(64) NOT NULL, 
	name TEXT, 
	recovery_hash VARCHAR(64), 
	PRIMARY KEY (person), 
	UNIQUE (recovery_hash)
);
INSERT INTO "players" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','North','2304bc799b0a17dae24ea777535686521cbbc2889e89e05238d65c953c68f82b');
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
INSERT INTO "puzzle_ratings" VALUES('36179df26bf5','americana',1.37635239302510444762e+03,1.47856813449741736126e+02);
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
INSERT INTO "puzzle_tries" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','36179df26bf5','americana','facing-a-bet','fold',1,1.79875346666553258896e+09);
CREATE TABLE records (
	record_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	at FLOAT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (record_id)
);
INSERT INTO "records" VALUES('_OaJNsBrkxoeTSmh_MmFeuwN','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465',1.79875346415022826195e+09,'format = 1
game = "amerikaner"
players = ["North", "East", "Fox", "Otter"]

[rules]
target = 5

[[deals]]
hands = [
  "Js Qs 7h Qh 3d 4d 5d 7d 8d Td Kd 2c Qc",
  "2s 5s 9s Ts As 6h Kh 9d Ad 5c 6c 7c 9c",
  "3s 6s Ks 2h 4h 5h 9h Jh 6d Qd 4c Kc Ac",
  "4s 7s 8s 3h 8h Th Ah 2d Jd 3c 8c Tc Jc",
]
moves = [
  "p1 pass", "p2 pass", "p3 bid 8", "p4 pass", "p3 trump h", "p3 name Ah", "p3 play 2h",
  "p4 play Ah", "p1 play Qh", "p2 play Kh", "p4 play Th", "p1 play 7h", "p2 play 6h",
  "p3 play 4h", "p4 play 8h", "p1 play Kd", "p2 play 5c", "p3 play 5h", "p4 play 3c",
  "p1 play Qc", "p2 play 7c", "p3 play Kc", "p3 play Ac", "p4 play 8c", "p1 play 2c",
  "p2 play 9c", "p3 play 4c", "p4 play Tc", "p1 play 4d", "p2 play 6c", "p4 play Jc",
  "p1 play 3d", "p2 play 5s", "p3 play 3s", "p4 play 4s", "p1 play Js", "p2 play Ts",
  "p3 play Ks", "p3 play 6s", "p4 play 7s", "p1 play Qs", "p2 play 9s", "p1 play 5d",
  "p2 play 9d", "p3 play Qd", "p4 play 2d", "p3 play 6d", "p4 play Jd", "p1 play Td",
  "p2 play Ad", "p2 play As", "p3 play 9h", "p4 play 8s", "p1 play 7d", "p3 play Jh",
  "p4 play 3h", "p1 play 8d", "p2 play 2s",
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
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','Xcerhdycjw7urDWh3n6TzA',1,'amerikaner',1.79875346123874258995e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','cWL3YsI9K75-y8ntIgm8UQ',1,'amerikaner',1.79875345885383391376e+09,'helped');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',7,'amerikaner',1.7987534554471728802e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',6,'amerikaner',1.79875345431934905056e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',5,'amerikaner',1.79875345294805049894e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',4,'amerikaner',1.7987534516492540836e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',3,'amerikaner',1.79875345049681568138e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',2,'amerikaner',1.79875344929530525204e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',1,'amerikaner',1.7987534479265654087e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','b8lGYVscyxHSJUh3sy_r5A',1,'amerikaner',1.79875344515387344357e+09,'counted');
INSERT INTO "reviewed_deals" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','pAhBTLAmVSxoKq7SBxKRDw',1,'amerikaner',1.79875344335049414633e+09,'counted');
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
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','Xcerhdycjw7urDWh3n6TzA',1,1,'amerikaner',1.79875346123874258995e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 9');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','Xcerhdycjw7urDWh3n6TzA',1,9,'amerikaner',1.79875346123874258995e+09,'defence','defence','mistake',2.0,2.0,'play 8h','play 7h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','Xcerhdycjw7urDWh3n6TzA',1,14,'amerikaner',1.79875346123874258995e+09,'defence','defence','mistake',2.0,2.0,'play 9h','play 7h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','Xcerhdycjw7urDWh3n6TzA',1,21,'amerikaner',1.79875346123874258995e+09,'defence','defence','mistake',2.0,2.0,'play Qs','play 7s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','Xcerhdycjw7urDWh3n6TzA',1,25,'amerikaner',1.79875346123874258995e+09,'defence','defence','mistake',2.0,2.0,'play Kd','play 6d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','Xcerhdycjw7urDWh3n6TzA',1,36,'amerikaner',1.79875346123874258995e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Qc','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','Xcerhdycjw7urDWh3n6TzA',1,41,'amerikaner',1.79875346123874258995e+09,'defence','defence','best',0.0,0.0,'play Jc','play Jc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','Xcerhdycjw7urDWh3n6TzA',1,43,'amerikaner',1.79875346123874258995e+09,'defence','last-tricks','mistake',2.0,2.0,'play 6c','play Ac');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','Xcerhdycjw7urDWh3n6TzA',1,48,'amerikaner',1.79875346123874258995e+09,'defence','last-tricks','mistake',2.0,2.0,'play Ac','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','Xcerhdycjw7urDWh3n6TzA',1,54,'amerikaner',1.79875346123874258995e+09,'defence','last-tricks','best',0.0,0.0,'play 3c','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',7,3,'amerikaner',1.7987534554471728802e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 9');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',7,11,'amerikaner',1.7987534554471728802e+09,'play','drawing-trumps','mistake',2.0,2.0,'play 5h','play Qh');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',7,17,'amerikaner',1.7987534554471728802e+09,'play','making','best',0.0,0.0,'play Qh','play Qh');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',7,19,'amerikaner',1.7987534554471728802e+09,'play','drawing-trumps','mistake',2.0,2.0,'play Ks','play Kd');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',7,23,'amerikaner',1.7987534554471728802e+09,'play','drawing-trumps','mistake',2.0,2.0,'play 6h','play Kd');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',7,29,'amerikaner',1.7987534554471728802e+09,'play','making','best',0.0,0.0,'play Ts','play Ts');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',7,37,'amerikaner',1.7987534554471728802e+09,'play','making','mistake',2.0,2.0,'play Qd','play 6d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',7,40,'amerikaner',1.7987534554471728802e+09,'play','trump-or-throw','mistake',2.0,2.0,'play Kd','play 4h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',6,4,'amerikaner',1.79875345431934905056e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',6,11,'amerikaner',1.79875345431934905056e+09,'play','drawing-trumps','mistake',2.0,2.0,'play 4c','play Ts');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',6,16,'amerikaner',1.79875345431934905056e+09,'play','making','mistake',2.0,2.0,'play 8d','play Kd');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',6,21,'amerikaner',1.79875345431934905056e+09,'play','making','best',0.0,0.0,'play 3s','play 3s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',6,29,'amerikaner',1.79875345431934905056e+09,'play','making','best',0.0,0.0,'play 3h','play 3h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',6,37,'amerikaner',1.79875345431934905056e+09,'play','making','best',0.0,0.0,'play Jd','play Jd');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',6,39,'amerikaner',1.79875345431934905056e+09,'play','making','best',0.0,0.0,'play Kd','play Kd');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',6,43,'amerikaner',1.79875345431934905056e+09,'play','last-tricks','mistake',2.0,2.0,'play Jc','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',6,50,'amerikaner',1.79875345431934905056e+09,'play','last-tricks','mistake',2.0,2.0,'play 4d','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',6,53,'amerikaner',1.79875345431934905056e+09,'play','last-tricks','best',0.0,0.0,'play 2c','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',5,1,'amerikaner',1.79875345294805049894e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 9');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',5,14,'amerikaner',1.79875345294805049894e+09,'defence','defence','mistake',2.0,2.0,'play Js','play As');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',5,17,'amerikaner',1.79875345294805049894e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 4s','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',5,21,'amerikaner',1.79875345294805049894e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Ah','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',5,26,'amerikaner',1.79875345294805049894e+09,'defence','defence','mistake',2.0,2.0,'play 4h','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',5,29,'amerikaner',1.79875345294805049894e+09,'defence','defence','best',0.0,0.0,'play 2s','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',5,37,'amerikaner',1.79875345294805049894e+09,'defence','defence','mistake',2.0,2.0,'play 2c','play Ac');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',5,40,'amerikaner',1.79875345294805049894e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Qs','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',5,45,'amerikaner',1.79875345294805049894e+09,'defence','last-tricks','mistake',2.0,2.0,'play Ac','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',5,47,'amerikaner',1.79875345294805049894e+09,'defence','last-tricks','mistake',2.0,2.0,'play 8c','play As');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',5,52,'amerikaner',1.79875345294805049894e+09,'defence','last-tricks','mistake',2.0,2.0,'play As','play 3c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',4,2,'amerikaner',1.7987534516492540836e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',4,9,'amerikaner',1.7987534516492540836e+09,'defence','defence','best',0.0,0.0,'play 5c','play 5c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',4,12,'amerikaner',1.7987534516492540836e+09,'defence','defence','mistake',2.0,2.0,'play 9c','play 8c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',4,21,'amerikaner',1.7987534516492540836e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Ks','play 3h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',4,25,'amerikaner',1.7987534516492540836e+09,'defence','defence','best',0.0,0.0,'play 6s','play 6s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',4,29,'amerikaner',1.7987534516492540836e+09,'defence','defence','mistake',2.0,2.0,'play Jh','play 3h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',4,36,'amerikaner',1.7987534516492540836e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 8h','play 4d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',4,40,'amerikaner',1.7987534516492540836e+09,'defence','defence','best',0.0,0.0,'play 9h','play 9h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',4,46,'amerikaner',1.7987534516492540836e+09,'defence','last-tricks','mistake',2.0,2.0,'play 8d','play Ad');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',4,53,'amerikaner',1.7987534516492540836e+09,'defence','last-tricks','mistake',2.0,2.0,'play Ad','play 4d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',3,3,'amerikaner',1.79875345049681568138e+09,'auction','bidding','best',0.0,0.0,'pass','pass');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',3,9,'amerikaner',1.79875345049681568138e+09,'defence','defence','best',0.0,0.0,'play 7c','play 7c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',3,16,'amerikaner',1.79875345049681568138e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Jh','play 2h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',3,21,'amerikaner',1.79875345049681568138e+09,'defence','defence','mistake',2.0,2.0,'play 4d','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',3,25,'amerikaner',1.79875345049681568138e+09,'defence','defence','best',0.0,0.0,'play Ts','play Ts');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',3,30,'amerikaner',1.79875345049681568138e+09,'defence','defence','mistake',2.0,2.0,'play 2h','play 9h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',3,33,'amerikaner',1.79875345049681568138e+09,'defence','defence','mistake',2.0,2.0,'play Qh','play 9h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',3,42,'amerikaner',1.79875345049681568138e+09,'defence','defence','best',0.0,0.0,'play 2d','play 2d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',3,45,'amerikaner',1.79875345049681568138e+09,'defence','last-tricks','best',0.0,0.0,'play Qd','play Qd');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',3,48,'amerikaner',1.79875345049681568138e+09,'defence','last-tricks','mistake',2.0,2.0,'play Kh','play 9h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',3,53,'amerikaner',1.79875345049681568138e+09,'defence','last-tricks','mistake',2.0,2.0,'play Th','play 9h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',2,4,'amerikaner',1.79875344929530525204e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 9');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',2,11,'amerikaner',1.79875344929530525204e+09,'play','drawing-trumps','mistake',2.0,2.0,'play 4c','play 9d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',2,21,'amerikaner',1.79875344929530525204e+09,'play','trump-or-throw','mistake',2.0,2.0,'play 9c','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',2,25,'amerikaner',1.79875344929530525204e+09,'play','making','best',0.0,0.0,'play 2s','play 2s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',2,29,'amerikaner',1.79875344929530525204e+09,'play','making','best',0.0,0.0,'play 4s','play 4s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',2,32,'amerikaner',1.79875344929530525204e+09,'play','making','best',0.0,0.0,'play Qh','play Qh');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',2,39,'amerikaner',1.79875344929530525204e+09,'play','making','mistake',2.0,2.0,'play 4h','play Js');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',2,46,'amerikaner',1.79875344929530525204e+09,'play','last-tricks','mistake',2.0,2.0,'play 8s','play 5s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',2,48,'amerikaner',1.79875344929530525204e+09,'play','last-tricks','mistake',2.0,2.0,'play Js','play 5s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',2,52,'amerikaner',1.79875344929530525204e+09,'play','last-tricks','best',0.0,0.0,'play 5s','play 5s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',1,1,'amerikaner',1.7987534479265654087e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 9');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',1,11,'amerikaner',1.7987534479265654087e+09,'play','drawing-trumps','mistake',2.0,2.0,'play 3s','play Td');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',1,16,'amerikaner',1.7987534479265654087e+09,'play','making','best',0.0,0.0,'play Ah','play Ah');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',1,19,'amerikaner',1.7987534479265654087e+09,'play','drawing-trumps','mistake',2.0,2.0,'play 8d','play Td');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',1,25,'amerikaner',1.7987534479265654087e+09,'play','making','mistake',2.0,2.0,'play Td','play 5d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',1,33,'amerikaner',1.7987534479265654087e+09,'play','making','mistake',2.0,2.0,'play Th','play 6h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',1,37,'amerikaner',1.7987534479265654087e+09,'play','making','mistake',2.0,2.0,'play Qc','play Ac');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',1,39,'amerikaner',1.7987534479265654087e+09,'play','making','best',0.0,0.0,'play As','play As');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',1,43,'amerikaner',1.7987534479265654087e+09,'play','last-tricks','mistake',2.0,2.0,'play 8s','play Ac');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','nr8ZVv4zVeeVuHas0_CNGg',1,51,'amerikaner',1.7987534479265654087e+09,'play','last-tricks','mistake',2.0,2.0,'play 6h','play 5s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','b8lGYVscyxHSJUh3sy_r5A',1,1,'amerikaner',1.79875344515387344357e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 9');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','b8lGYVscyxHSJUh3sy_r5A',1,11,'amerikaner',1.79875344515387344357e+09,'play','drawing-trumps','mistake',2.0,2.0,'play 2s','play Tc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','b8lGYVscyxHSJUh3sy_r5A',1,22,'amerikaner',1.79875344515387344357e+09,'play','making','mistake',2.0,2.0,'play Kh','play 3h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','b8lGYVscyxHSJUh3sy_r5A',1,23,'amerikaner',1.79875344515387344357e+09,'play','making','best',0.0,0.0,'play Ah','play Ah');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','b8lGYVscyxHSJUh3sy_r5A',1,27,'amerikaner',1.79875344515387344357e+09,'play','making','best',0.0,0.0,'play As','play As');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','b8lGYVscyxHSJUh3sy_r5A',1,31,'amerikaner',1.79875344515387344357e+09,'play','making','mistake',2.0,2.0,'play 7s','play 8s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','b8lGYVscyxHSJUh3sy_r5A',1,36,'amerikaner',1.79875344515387344357e+09,'play','trump-or-throw','mistake',2.0,2.0,'play 8s','play 3h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','b8lGYVscyxHSJUh3sy_r5A',1,45,'amerikaner',1.79875344515387344357e+09,'play','last-tricks','mistake',2.0,2.0,'play 5d','play Kd');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','b8lGYVscyxHSJUh3sy_r5A',1,49,'amerikaner',1.79875344515387344357e+09,'play','last-tricks','mistake',2.0,2.0,'play 3d','play Kd');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','b8lGYVscyxHSJUh3sy_r5A',1,54,'amerikaner',1.79875344515387344357e+09,'play','last-tricks','best',0.0,0.0,'play 4s','play 4s');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','pAhBTLAmVSxoKq7SBxKRDw',1,1,'amerikaner',1.79875344335049414633e+09,'auction','bidding','mistake',2.0,2.0,'pass','bid 8');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','pAhBTLAmVSxoKq7SBxKRDw',1,9,'amerikaner',1.79875344335049414633e+09,'defence','defence','mistake',2.0,2.0,'play Qh','play 7h');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','pAhBTLAmVSxoKq7SBxKRDw',1,16,'amerikaner',1.79875344335049414633e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play Kd','play 2c');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','pAhBTLAmVSxoKq7SBxKRDw',1,20,'amerikaner',1.79875344335049414633e+09,'defence','defence','best',0.0,0.0,'play Qc','play Qc');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','pAhBTLAmVSxoKq7SBxKRDw',1,29,'amerikaner',1.79875344335049414633e+09,'defence','trump-or-throw','mistake',2.0,2.0,'play 4d','play 3d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','pAhBTLAmVSxoKq7SBxKRDw',1,32,'amerikaner',1.79875344335049414633e+09,'defence','trump-or-throw','best',0.0,0.0,'play 3d','play 3d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','pAhBTLAmVSxoKq7SBxKRDw',1,36,'amerikaner',1.79875344335049414633e+09,'defence','defence','best',0.0,0.0,'play Js','play Js');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','pAhBTLAmVSxoKq7SBxKRDw',1,43,'amerikaner',1.79875344335049414633e+09,'defence','last-tricks','best',0.0,0.0,'play 5d','play 5d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','pAhBTLAmVSxoKq7SBxKRDw',1,49,'amerikaner',1.79875344335049414633e+09,'defence','last-tricks','mistake',2.0,2.0,'play Td','play 7d');
INSERT INTO "reviewed_moves" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','pAhBTLAmVSxoKq7SBxKRDw',1,54,'amerikaner',1.79875344335049414633e+09,'defence','last-tricks','best',0.0,0.0,'play 7d','play 7d');
CREATE TABLE secrets (
	purpose VARCHAR(32) NOT NULL, 
	secret VARCHAR(64) NOT NULL, 
	PRIMARY KEY (purpose)
);
INSERT INTO "secrets" VALUES('daily','eebac47b1eec194deec47d3b7942d1e66122b705010b7e2ae47598cc66b0905a');
CREATE TABLE sitters (
	table_id VARCHAR(32) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "sitters" VALUES('pAhBTLAmVSxoKq7SBxKRDw','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('pAhBTLAmVSxoKq7SBxKRDw','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('b8lGYVscyxHSJUh3sy_r5A','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('b8lGYVscyxHSJUh3sy_r5A','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('4A3LNgW4mrVpjO0UgHO6Hw','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('4A3LNgW4mrVpjO0UgHO6Hw','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('7BUX96V3sH_xVnxDTnMzqA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('7BUX96V3sH_xVnxDTnMzqA','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('ZAukox_pUGylcpC4SoWmfw','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('nr8ZVv4zVeeVuHas0_CNGg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('nr8ZVv4zVeeVuHas0_CNGg','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('9YH55xImICsQhMV-p-9HFA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('9YH55xImICsQhMV-p-9HFA','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('g1LWllDkiPfiUmm65zu2AA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('g1LWllDkiPfiUmm65zu2AA','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('cWL3YsI9K75-y8ntIgm8UQ','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('NXB3K4PDJd0MmZIQCi9lRA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('23IQGpuMHtiBJUd97jZoRA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('Xcerhdycjw7urDWh3n6TzA','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('a9Wn0nSNKZFdYdY-f9d-Lg','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
INSERT INTO "sitters" VALUES('1qM6Ic2yzBEpioiceweCEA','50ea0cc3fa6db9e498bbe79ba81a6f3662e62b839d816e14b044b1773cca154b');
INSERT INTO "sitters" VALUES('poCB6Ld2ZTZjy0IkoX2XnQ','e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465');
CREATE TABLE solvers (
	person VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	mean FLOAT NOT NULL, 
	deviation FLOAT NOT NULL, 
	PRIMARY KEY (person, game)
);
INSERT INTO "solvers" VALUES('e7ecfddfa7d31f6627a9e8165b591aa177432936a9b3d1b3d419daac40ead465','americana',1.55622309162437500165e+03,1.92870950624312968105e+02);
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
