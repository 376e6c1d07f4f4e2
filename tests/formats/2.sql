-- A scores file of format 2, whose games are in 2.json. Neither file is ever edited.
PRAGMA application_id = 1380668742;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE draft_rack (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE,
            draft VARCHAR NOT NULL,
            seat INTEGER NOT NULL,
            typed VARCHAR NOT NULL,
            PRIMARY KEY (game_id, draft, seat)
        ) WITHOUT ROWID;
CREATE TABLE entrant (
            tournament_id INTEGER NOT NULL REFERENCES tournament (id) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            name VARCHAR NOT NULL,
            present BOOLEAN NOT NULL,
            fixed_table INTEGER,
            PRIMARY KEY (tournament_id, position)
        ) WITHOUT ROWID;
INSERT INTO "entrant" VALUES(1,0,'Al',1,NULL);
INSERT INTO "entrant" VALUES(1,1,'Bl',1,NULL);
INSERT INTO "entrant" VALUES(1,2,'Cl',1,NULL);
INSERT INTO "entrant" VALUES(1,3,'Dl',1,NULL);
INSERT INTO "entrant" VALUES(1,4,'El',1,NULL);
INSERT INTO "entrant" VALUES(1,5,'Fl',1,NULL);
INSERT INTO "entrant" VALUES(1,6,'Gl',1,NULL);
CREATE TABLE family (
            id INTEGER PRIMARY KEY CHECK (id = 1),
            current_game INTEGER REFERENCES game (id) ON DELETE SET NULL,
            rules VARCHAR
        , rules_at_last_start VARCHAR);
INSERT INTO "family" VALUES(1,2,'{"edition": "classic", "edition_switches": {}, "house": {"joker-penalty": 25}, "personal": {}}',NULL);
CREATE TABLE game (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uid VARCHAR NOT NULL UNIQUE,
            started VARCHAR NOT NULL,
            updated VARCHAR NOT NULL,
            rules VARCHAR NOT NULL,
            target INTEGER,
            round_limit INTEGER,
            called BOOLEAN NOT NULL,
            finished BOOLEAN NOT NULL,
            round_count INTEGER NOT NULL,
            clock VARCHAR
        );
INSERT INTO "game" VALUES(1,'0cbe2461822e4dd29fc0634ac48829b4','2026-12-25T16:50:55.815166+00:00','2026-12-25T16:50:56.251100+00:00','{"edition": "classic", "edition_switches": {}, "house": {"joker-penalty": 25}, "personal": {"Di": {"opening-points": 20}}}',200,NULL,1,1,3,NULL);
INSERT INTO "game" VALUES(2,'2cf1995eeb8a42b79dc178f7484587a3','2026-12-25T16:50:56.274576+00:00','2026-12-25T16:50:56.348003+00:00','{"edition": "kids", "edition_switches": {"opening-points": 20, "play-after-draw": true, "turn-seconds": 0}, "house": {"turn-seconds": 90}, "personal": {}}',NULL,NULL,0,0,1,'{"round": 1, "clock": {"players": [{"name": "Ann", "limit": 90}, {"name": "Bob", "limit": 90}, {"name": "Cy", "limit": 90}], "seat": 1, "elapsed": 2.5, "extra": 0, "seen": null, "history": [{"player": 0, "elapsed": 4.0, "extra": 0, "timed_out": false}], "number": 2}, "moves": 3}');
INSERT INTO "game" VALUES(3,'3a79aae1e3d448ea8164d4b0fa229c02','2026-12-25T16:50:56.452049+00:00','2026-12-25T16:50:56.520282+00:00','{"edition": "tournament", "edition_switches": {"turn-seconds": 40, "joker-penalty": 100, "unopened-penalty": 100}, "house": {}, "personal": {}}',NULL,1,0,1,1,NULL);
INSERT INTO "game" VALUES(4,'a519b0e884524e34ac2bca817c2faa04','2026-12-25T16:50:56.452050+00:00','2026-12-25T16:50:56.452050+00:00','{"edition": "tournament", "edition_switches": {"turn-seconds": 40, "joker-penalty": 100, "unopened-penalty": 100}, "house": {}, "personal": {}}',NULL,1,0,0,0,NULL);
CREATE TABLE hand (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            typed VARCHAR NOT NULL,
            rack INTEGER,
            score INTEGER NOT NULL,
            won BOOLEAN NOT NULL, contents VARCHAR,
            PRIMARY KEY (game_id, position, seat)
        ) WITHOUT ROWID;
INSERT INTO "hand" VALUES(1,0,0,'out',0,63,1,'{"kind": "out"}');
INSERT INTO "hand" VALUES(1,0,1,'21',21,-21,0,'{"kind": "total"}');
INSERT INTO "hand" VALUES(1,0,2,'r4 k13 j',42,-42,0,'{"kind": "counted", "values": [4, 13, 0], "tiles": ["r4", "k13", "j"]}');
INSERT INTO "hand" VALUES(1,1,0,'4',4,3,1,'{"kind": "total"}');
INSERT INTO "hand" VALUES(1,1,1,'4',4,2,1,'{"kind": "total"}');
INSERT INTO "hand" VALUES(1,1,2,'9',9,-5,0,'{"kind": "total"}');
INSERT INTO "hand" VALUES(1,2,1,'out',0,20,1,'{"kind": "out"}');
INSERT INTO "hand" VALUES(1,2,2,'3 5',8,-8,0,'{"kind": "counted", "values": [3, 5], "tiles": []}');
INSERT INTO "hand" VALUES(1,2,3,'12',12,-12,0,'{"kind": "total"}');
INSERT INTO "hand" VALUES(2,0,0,'2',2,-2,0,'{"kind": "total"}');
INSERT INTO "hand" VALUES(2,0,1,'out',0,32,1,'{"kind": "out"}');
INSERT INTO "hand" VALUES(2,0,2,'j',30,-30,0,'{"kind": "counted", "values": [0], "tiles": ["j"]}');
INSERT INTO "hand" VALUES(3,0,0,'out',0,30,1,'{"kind": "out"}');
INSERT INTO "hand" VALUES(3,0,1,'5',5,-5,0,'{"kind": "total"}');
INSERT INTO "hand" VALUES(3,0,2,'10',10,-10,0,'{"kind": "total"}');
INSERT INTO "hand" VALUES(3,0,3,'15',15,-15,0,'{"kind": "total"}');
CREATE TABLE link (
            token VARCHAR PRIMARY KEY,
            role VARCHAR NOT NULL,
            game_id INTEGER REFERENCES game (id) ON DELETE CASCADE,
            tournament_id INTEGER REFERENCES tournament (id) ON DELETE CASCADE
        ) WITHOUT ROWID;
CREATE TABLE log (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            at VARCHAR NOT NULL,
            text VARCHAR NOT NULL,
            reversal VARCHAR,
            undone VARCHAR, event VARCHAR,
            PRIMARY KEY (game_id, position)
        ) WITHOUT ROWID;
INSERT INTO "log" VALUES(1,0,'2026-12-25T16:50:55.815166+00:00','',NULL,NULL,'{"players": ["Ann", "Bob", "Zo\u00eb"], "kind": "started"}');
INSERT INTO "log" VALUES(1,1,'2026-12-25T16:50:55.858148+00:00','','{"start": 0, "stop": 1, "rounds": [], "seats": [{"name": "Ann", "present": true}, {"name": "Bob", "present": true}, {"name": "Zo\u00eb", "present": true}], "ending": {"target": 200, "rounds": null, "called": false}}',NULL,'{"number": 1, "round": {"racks": {"Ann": "out", "Bob": "17", "Zo\u00eb": "r4 k13 j"}, "blocked": false}, "kind": "scored"}');
INSERT INTO "log" VALUES(1,2,'2026-12-25T16:50:55.895302+00:00','','{"start": 1, "stop": 2, "rounds": [], "seats": [{"name": "Ann", "present": true}, {"name": "Bob", "present": true}, {"name": "Zo\u00eb", "present": true}], "ending": {"target": 200, "rounds": null, "called": false}}',NULL,'{"number": 2, "round": {"racks": {"Ann": "4", "Bob": "4", "Zo\u00eb": "9"}, "blocked": true}, "kind": "scored"}');
INSERT INTO "log" VALUES(1,3,'2026-12-25T16:50:55.937107+00:00','','{"start": 0, "stop": 1, "rounds": [{"hands": [{"seat": 0, "typed": "out", "rack": 0, "score": 59, "won": true, "contents": {"kind": "out"}}, {"seat": 1, "typed": "17", "rack": 17, "score": -17, "won": false, "contents": {"kind": "total"}}, {"seat": 2, "typed": "r4 k13 j", "rack": 42, "score": -42, "won": false, "contents": {"kind": "counted", "values": [4, 13, 0], "tiles": ["r4", "k13", "j"]}}], "blocked": false, "rules": {"edition": "classic", "edition_switches": {}, "house": {"joker-penalty": 25}, "personal": {}}, "played": "2026-12-25T16:50:55.858148+00:00", "corrected": false}], "seats": [{"name": "Ann", "present": true}, {"name": "Bob", "present": true}, {"name": "Zo\u00eb", "present": true}], "ending": {"target": 200, "rounds": null, "called": false}}',NULL,'{"number": 1, "round": {"racks": {"Ann": "out", "Bob": "21", "Zo\u00eb": "r4 k13 j"}, "blocked": false}, "was": {"racks": {"Ann": "out", "Bob": "17", "Zo\u00eb": "r4 k13 j"}, "blocked": false}, "kind": "corrected"}');
INSERT INTO "log" VALUES(1,4,'2026-12-25T16:50:55.974283+00:00','','{"start": 2, "stop": 2, "rounds": [], "seats": [{"name": "Ann", "present": true}, {"name": "Bob", "present": true}, {"name": "Zo\u00eb", "present": true}], "ending": {"target": 200, "rounds": null, "called": false}}',NULL,'{"name": "Dee", "kind": "joined"}');
INSERT INTO "log" VALUES(1,5,'2026-12-25T16:50:56.000894+00:00','',NULL,NULL,'{"from_round": 3, "changes": [{"key": "opening-points", "value": 20, "player": "Dee"}], "edition": null, "kind": "rules"}');
INSERT INTO "log" VALUES(1,6,'2026-12-25T16:50:56.037531+00:00','','{"start": 2, "stop": 3, "rounds": [], "seats": [{"name": "Ann", "present": true}, {"name": "Bob", "present": true}, {"name": "Zo\u00eb", "present": true}, {"name": "Dee", "present": true}], "ending": {"target": 200, "rounds": null, "called": false}}','2026-12-25T16:50:56.067644+00:00','{"number": 3, "round": {"racks": {"Bob": "out", "Zo\u00eb": "3 5", "Dee": "12"}, "blocked": false}, "kind": "scored"}');
INSERT INTO "log" VALUES(1,7,'2026-12-25T16:50:56.067644+00:00','','{"start": 2, "stop": 2, "rounds": [{"hands": [{"seat": 1, "typed": "out", "rack": 0, "score": 20, "won": true, "contents": {"kind": "out"}}, {"seat": 2, "typed": "3 5", "rack": 8, "score": -8, "won": false, "contents": {"kind": "counted", "values": [3, 5], "tiles": []}}, {"seat": 3, "typed": "12", "rack": 12, "score": -12, "won": false, "contents": {"kind": "total"}}], "blocked": false, "rules": {"edition": "classic", "edition_switches": {}, "house": {"joker-penalty": 25}, "personal": {"Dee": {"opening-points": 20}}}, "played": "2026-12-25T16:50:56.037531+00:00", "corrected": false}], "seats": [{"name": "Ann", "present": true}, {"name": "Bob", "present": true}, {"name": "Zo\u00eb", "present": true}, {"name": "Dee", "present": true}], "ending": {"target": 200, "rounds": null, "called": false}}','2026-12-25T16:50:56.163128+00:00','{"change": {"number": 3, "round": {"racks": {"Bob": "out", "Zo\u00eb": "3 5", "Dee": "12"}, "blocked": false}, "kind": "scored"}, "kind": "undone"}');
INSERT INTO "log" VALUES(1,8,'2026-12-25T16:50:56.163128+00:00','','{"start": 2, "stop": 3, "rounds": [], "seats": [{"name": "Ann", "present": true}, {"name": "Bob", "present": true}, {"name": "Zo\u00eb", "present": true}, {"name": "Dee", "present": true}], "ending": {"target": 200, "rounds": null, "called": false}}',NULL,'{"change": {"number": 3, "round": {"racks": {"Bob": "out", "Zo\u00eb": "3 5", "Dee": "12"}, "blocked": false}, "kind": "scored"}, "kind": "redone"}');
INSERT INTO "log" VALUES(1,9,'2026-12-25T16:50:56.191349+00:00','','{"start": 3, "stop": 3, "rounds": [], "seats": [{"name": "Ann", "present": true}, {"name": "Bob", "present": true}, {"name": "Zo\u00eb", "present": true}, {"name": "Dee", "present": true}], "ending": {"target": 200, "rounds": null, "called": false}}',NULL,'{"old": "Dee", "new": "Di", "kind": "renamed"}');
INSERT INTO "log" VALUES(1,10,'2026-12-25T16:50:56.219248+00:00','','{"start": 3, "stop": 3, "rounds": [], "seats": [{"name": "Ann", "present": true}, {"name": "Bob", "present": true}, {"name": "Zo\u00eb", "present": true}, {"name": "Di", "present": true}], "ending": {"target": 200, "rounds": null, "called": false}}',NULL,'{"name": "Di", "kind": "left"}');
INSERT INTO "log" VALUES(1,11,'2026-12-25T16:50:56.251100+00:00','','{"start": 3, "stop": 3, "rounds": [], "seats": [{"name": "Ann", "present": true}, {"name": "Bob", "present": true}, {"name": "Zo\u00eb", "present": true}, {"name": "Di", "present": false}], "ending": {"target": 200, "rounds": null, "called": false}}',NULL,'{"kind": "ended"}');
INSERT INTO "log" VALUES(2,0,'2026-12-25T16:50:56.274576+00:00','',NULL,NULL,'{"players": ["Ann", "Bob", "Cy"], "kind": "started"}');
INSERT INTO "log" VALUES(2,1,'2026-12-25T16:50:56.309681+00:00','','{"start": 0, "stop": 1, "rounds": [], "seats": [{"name": "Ann", "present": true}, {"name": "Bob", "present": true}, {"name": "Cy", "present": true}], "ending": {"target": null, "rounds": null, "called": false}}',NULL,'{"number": 1, "round": {"racks": {"Ann": "2", "Bob": "out", "Cy": "j"}, "blocked": false}, "kind": "scored"}');
INSERT INTO "log" VALUES(3,0,'2026-12-25T16:50:56.452049+00:00','',NULL,NULL,'{"players": ["El", "Fl", "Dl", "Al"], "kind": "started"}');
INSERT INTO "log" VALUES(3,1,'2026-12-25T16:50:56.520282+00:00','','{"start": 0, "stop": 1, "rounds": [], "seats": [{"name": "El", "present": true}, {"name": "Fl", "present": true}, {"name": "Dl", "present": true}, {"name": "Al", "present": true}], "ending": {"target": null, "rounds": 1, "called": false}}',NULL,'{"number": 1, "round": {"racks": {"El": "out", "Fl": "5", "Dl": "10", "Al": "15"}, "blocked": false}, "kind": "scored"}');
INSERT INTO "log" VALUES(4,0,'2026-12-25T16:50:56.452050+00:00','',NULL,NULL,'{"players": ["Cl", "Gl", "Bl"], "kind": "started"}');
CREATE TABLE round (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            blocked BOOLEAN NOT NULL,
            rules VARCHAR NOT NULL,
            played VARCHAR NOT NULL,
            corrected BOOLEAN NOT NULL,
            PRIMARY KEY (game_id, position)
        ) WITHOUT ROWID;
INSERT INTO "round" VALUES(1,0,0,'{"edition": "classic", "edition_switches": {}, "house": {"joker-penalty": 25}, "personal": {}}','2026-12-25T16:50:55.858148+00:00',1);
INSERT INTO "round" VALUES(1,1,1,'{"edition": "classic", "edition_switches": {}, "house": {"joker-penalty": 25}, "personal": {}}','2026-12-25T16:50:55.895302+00:00',0);
INSERT INTO "round" VALUES(1,2,0,'{"edition": "classic", "edition_switches": {}, "house": {"joker-penalty": 25}, "personal": {"Dee": {"opening-points": 20}}}','2026-12-25T16:50:56.037531+00:00',0);
INSERT INTO "round" VALUES(2,0,0,'{"edition": "kids", "edition_switches": {"opening-points": 20, "play-after-draw": true, "turn-seconds": 0}, "house": {"turn-seconds": 90}, "personal": {}}','2026-12-25T16:50:56.309681+00:00',0);
INSERT INTO "round" VALUES(3,0,0,'{"edition": "tournament", "edition_switches": {"turn-seconds": 40, "joker-penalty": 100, "unopened-penalty": 100}, "house": {}, "personal": {}}','2026-12-25T16:50:56.520282+00:00',0);
CREATE TABLE seat (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            present BOOLEAN NOT NULL,
            name VARCHAR NOT NULL,
            total INTEGER NOT NULL,
            rounds INTEGER NOT NULL,
            rounds_won INTEGER NOT NULL,
            best_round INTEGER,
            place INTEGER,
            turns INTEGER NOT NULL,
            turn_seconds FLOAT NOT NULL,
            timeouts INTEGER NOT NULL,
            PRIMARY KEY (game_id, position)
        ) WITHOUT ROWID;
INSERT INTO "seat" VALUES(1,0,1,'Ann',66,2,2,63,1,0,0.0,0);
INSERT INTO "seat" VALUES(1,1,1,'Bob',1,3,2,20,2,0,0.0,0);
INSERT INTO "seat" VALUES(1,2,1,'Zoë',-55,3,0,-5,3,0,0.0,0);
INSERT INTO "seat" VALUES(1,3,0,'Di',-12,1,0,-12,NULL,0,0.0,0);
INSERT INTO "seat" VALUES(2,0,1,'Ann',-2,1,0,-2,2,1,4.0,0);
INSERT INTO "seat" VALUES(2,1,1,'Bob',32,1,1,32,1,0,0.0,0);
INSERT INTO "seat" VALUES(2,2,1,'Cy',-30,1,0,-30,3,0,0.0,0);
INSERT INTO "seat" VALUES(3,0,1,'El',30,1,1,30,1,0,0.0,0);
INSERT INTO "seat" VALUES(3,1,1,'Fl',-5,1,0,-5,2,0,0.0,0);
INSERT INTO "seat" VALUES(3,2,1,'Dl',-10,1,0,-10,3,0,0.0,0);
INSERT INTO "seat" VALUES(3,3,1,'Al',-15,1,0,-15,4,0,0.0,0);
INSERT INTO "seat" VALUES(4,0,1,'Cl',0,0,0,NULL,NULL,0,0.0,0);
INSERT INTO "seat" VALUES(4,1,1,'Gl',0,0,0,NULL,NULL,0,0.0,0);
INSERT INTO "seat" VALUES(4,2,1,'Bl',0,0,0,NULL,NULL,0,0.0,0);
CREATE TABLE tournament (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uid VARCHAR NOT NULL UNIQUE,
            title VARCHAR NOT NULL,
            started VARCHAR NOT NULL,
            updated VARCHAR NOT NULL,
            rules VARCHAR NOT NULL,
            settings VARCHAR NOT NULL,
            ended BOOLEAN NOT NULL
        );
INSERT INTO "tournament" VALUES(1,'1d2918a59ea746f886231439b4d57b8d','Club night','2026-12-25T16:50:56.409826+00:00','2026-12-25T16:50:56.452048+00:00','{"edition": "tournament", "edition_switches": {"turn-seconds": 40, "joker-penalty": 100, "unopened-penalty": 100}, "house": {}, "personal": {}}','{"stages": 2, "rounds": 1, "seating": "mix", "points": [1, 0, 0, 0], "points_for": "round"}',0);
CREATE TABLE tournament_table (
            game_id INTEGER PRIMARY KEY REFERENCES game (id) ON DELETE CASCADE,
            tournament_id INTEGER NOT NULL REFERENCES tournament (id) ON DELETE CASCADE,
            stage INTEGER NOT NULL,
            number INTEGER NOT NULL,
            final BOOLEAN NOT NULL,
            players VARCHAR NOT NULL
        );
INSERT INTO "tournament_table" VALUES(3,1,1,1,0,'["El", "Fl", "Dl", "Al"]');
INSERT INTO "tournament_table" VALUES(4,1,1,2,0,'["Cl", "Gl", "Bl"]');
CREATE TABLE turn (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            round INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            seconds FLOAT NOT NULL,
            timed_out BOOLEAN NOT NULL,
            PRIMARY KEY (game_id, position)
        ) WITHOUT ROWID;
INSERT INTO "turn" VALUES(2,0,2,0,4.0,0);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('game',4);
INSERT INTO "sqlite_sequence" VALUES('tournament',1);
COMMIT;
