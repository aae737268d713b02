// Written by `python -m tools.wire_types`, with openapi-typescript. Do not edit.

export as namespace Wire;

export interface components {
    schemas: {
        Account: {
            bought: number;
            name: string;
            net: number;
            you: boolean;
        };
        Action: {
            chips: number;
            move: string;
            round: number;
            seat: number;
        };
        AmerikanerDeal: {
            auction: components["schemas"]["SeatMove"][];
            contract: components["schemas"]["Contract"] | null;
            dealer: number;
            discards: string[];
            hand_size: number;
            hand_sizes: number[];
            kitty: string[];
            kitty_size: number;
            kitty_trick: boolean;
            last_trick: components["schemas"]["FinishedTrick"] | null;
            length?: components["schemas"]["FixedLength"];
            likely_bids?: string[];
            made: boolean | null;
            named_bids?: components["schemas"]["NamedBid"][];
            next_dealer?: number;
            number: number;
            open_kitty?: boolean;
            phase: components["schemas"]["Phase"];
            points: number[] | null;
            preselected: string | null;
            shown: string[];
            spoiled?: components["schemas"]["Spoiled"];
            taken_out?: string[];
            target: number;
            trick: components["schemas"]["SeatCard"][];
            tricks_played: number;
            won: number[];
        };
        Attendee: {
            has_device: boolean;
            id: string;
            name: string;
            waiting: boolean;
            you: boolean;
        };
        Backlog: {
            coach: ("warming-up" | "unavailable") | null;
            failed: number;
            helped: number;
            latest: number;
            unread: number;
            waiting: number;
        };
        BadRecord: {
            code: string;
            deal: number | null;
            message: string;
            move: number | null;
        };
        Belongings: {
            clubs: number;
            daily: number;
            has_key: boolean;
            id: string;
            name: string | null;
            needs_key: boolean;
            pads: number;
            puzzles: number;
            records: number;
            reviews: number;
            tables: number;
        };
        BetSize: {
            fraction: string;
            to: number;
        };
        BotChoice: {
            level: string | null;
            seat: number;
        };
        ByBid: {
            bid: number | string;
            contracts: number;
            made: number;
            points: number;
        };
        ByPartner: {
            contracts: number;
            made: number;
            partner: number | null;
            points: number;
        };
        CardCount: {
            aside: number;
            high_gone: string[];
            out: string[];
            voids: string[][];
            with_caller?: string[];
        };
        ChatLine: {
            text: string;
        };
        Claim: {
            member?: string | null;
            name?: string | null;
        };
        ClaimAnswer: {
            agree: boolean;
            member: string;
        };
        Closing: {
            /** @default true */
            on?: boolean;
        };
        ClubAtTable: {
            back: string | null;
            evening: boolean;
            name: string;
            names: {
                [key: string]: string;
            };
            you: string | null;
            your_ids: string[];
        };
        ClubChange: {
            after: components["schemas"]["LoggedScore"][];
            at: number;
            before: components["schemas"]["LoggedScore"][];
            by: string | null;
            date: number | null;
            date_before: number | null;
            game: string | null;
            /** @enum {string} */
            kind: "match-added" | "match-corrected" | "match-restored" | "match-left-out" | "match-put-back" | "match-stopped" | "pad-changed" | "merged" | "place-given" | "place-given-in-duplicate" | "sat-late-in-duplicate" | "season-started" | "season-changed" | "season-removed";
            match: string | null;
            members: string[];
            note: string;
            number: number;
            season: string | null;
        };
        ClubChoice: {
            id: string;
            members: string[];
            name: string;
            rules: {
                [key: string]: boolean | number | string | null;
            };
            seats: number;
            sizes: number[];
            stack: number | null;
            you: string | null;
        };
        ClubContender: {
            bot: boolean;
            member: string | null;
            name: string;
            place: number;
            points: number;
            total: number;
            totals: (number | null)[];
            won: boolean;
            you: boolean;
        };
        ClubGame: {
            chosen: boolean;
            for_chips: boolean;
            game: string;
            pads: boolean;
            rules: {
                [key: string]: boolean | number | string | null;
            };
            seats: number[];
            stack: number | null;
        };
        ClubMatch: {
            at: number;
            corrected: boolean;
            deals: number;
            for_chips: boolean;
            game: string;
            hints: boolean;
            home_game: boolean;
            id: string;
            /** @enum {string} */
            kind: "table" | "pad" | "added";
            left_out: boolean;
            players: components["schemas"]["ClubContender"][];
            rated: boolean;
            season: number;
        };
        ClubMatches: {
            matches: components["schemas"]["ClubMatch"][];
            page: number;
            pages: number;
            total: number;
        };
        ClubMember: {
            active: boolean;
            has_device: boolean;
            id: string;
            name: string;
            organiser: boolean;
        };
        ClubName: {
            name: string;
        };
        ClubOnPad: {
            back: string;
            evening: boolean;
            members: string[];
        };
        ClubPartner: {
            contracts: number;
            id: string | null;
            made: number;
            name: string | null;
            points: number;
        };
        ClubPerson: {
            claim: string | null;
            id: string;
            member: string | null;
            name: string;
            /** @enum {string} */
            role: "organiser" | "member";
        };
        ClubRules: {
            game: string;
            /** @default {} */
            rules?: {
                [key: string]: unknown;
            };
            stack?: number | null;
        };
        ClubSeason: {
            ends: number | null;
            name: string;
            named: boolean;
            number: number;
            starts: number | null;
        };
        ClubSitter: {
            bot: boolean;
            here: boolean;
            member: string | null;
            name: string | null;
            total: number;
            won: boolean;
            you: boolean;
        };
        ClubTable: {
            deals: number;
            game: string;
            id: string | null;
            /** @enum {string} */
            kind: "table" | "pad";
            left_out: boolean;
            seats: components["schemas"]["ClubSitter"][];
            /** @enum {string} */
            status: "waiting" | "playing" | "over" | "gone";
        };
        ClubView: {
            games: components["schemas"]["ClubGame"][];
            id: string;
            link: string | null;
            members: components["schemas"]["ClubMember"][];
            name: string;
            people: components["schemas"]["ClubPerson"][];
            season: number;
            seasons: components["schemas"]["ClubSeason"][];
            you: components["schemas"]["ClubPerson"];
        };
        Contender: {
            bot: boolean;
            name: string;
            total: number;
            totals: (number | null)[];
            won: boolean;
            you: boolean;
        };
        Contract: {
            alone: boolean;
            amerikaner: boolean;
            bid: number;
            caller: number;
            is_number: boolean;
            lost: boolean;
            named: string | null;
            partner: number | null;
            taken: number;
            title: string;
            trump: string | null;
        };
        Correction: {
            at?: number | null;
            /** @default  */
            note?: string;
            players: components["schemas"]["ResultEntry"][];
        };
        DailyClub: {
            id: string;
            members: components["schemas"]["DailyMember"][];
            name: string;
        };
        DailyDay: {
            counts: boolean;
            day: string;
            score: number | null;
            /** @enum {string} */
            status: "new" | "playing" | "finished";
        };
        DailyMember: {
            name: string;
            score: number;
            you: boolean;
        };
        DailyMonth: {
            days: components["schemas"]["DailyDay"][];
            first: string;
        };
        DailyParting: {
            cost: number;
            deal: components["schemas"]["AmerikanerDeal"] | components["schemas"]["StudDeal"];
            expert: string;
            hand: string[];
            move: number;
            names: string[];
            number: number;
            played: string;
            where: string;
        };
        DailyResult: {
            gains: number[] | null;
            name: string | null;
            score: number;
            searched: boolean;
            /** @enum {string} */
            who: "you" | "practice" | "bot" | "player";
        };
        DailyRoom: {
            place: number | null;
            players: number;
            scores: [
                number,
                number
            ][];
        };
        DailyTable: {
            table: string;
        };
        DailyView: {
            can_play: boolean;
            clubs: components["schemas"]["DailyClub"][];
            day: string;
            deals: number;
            game: string;
            late: boolean;
            partings: components["schemas"]["DailyParting"][];
            pending: string[];
            results: components["schemas"]["DailyResult"][];
            room: components["schemas"]["DailyRoom"] | null;
            /** @enum {string} */
            status: "new" | "playing" | "finished";
            streak: number;
            table: string | null;
            today: string;
            turns_at: number;
            unfinished: string | null;
        };
        DailyWish: {
            day?: string | null;
            game: string;
        };
        Done: {
            /** @constant */
            ok: true;
        };
        DuplicateLine: {
            bot: boolean;
            gains: (number | null)[];
            member: string | null;
            name: string;
            over_par: (number | null)[];
            score: number;
            seat: number;
            table: number;
            you: boolean;
        };
        Ending: {
            awards: components["schemas"]["PotWon"][];
            best_five: (string[] | null)[];
            order: number[];
            refunds: number[];
            shown: number[];
        };
        EveningLeader: {
            id: string;
            matches: number;
            name: string;
            points: number;
            score: number | null;
            wins: number;
            you: boolean;
        };
        EveningRound: {
            compared: components["schemas"]["DuplicateLine"][] | null;
            deals_compared: number;
            number: number;
            over: boolean;
            tables: components["schemas"]["EveningTable"][];
        };
        EveningTable: {
            deals: number;
            game: string;
            id: string | null;
            /** @enum {string} */
            kind: "table" | "pad";
            left_out: boolean;
            members: string[];
            number: number;
            pen: components["schemas"]["PenHolder"] | null;
            seats: components["schemas"]["ClubSitter"][];
            /** @enum {string} */
            status: "waiting" | "playing" | "over" | "gone";
        };
        EveningView: {
            at: number;
            board: string | null;
            club: string;
            duplicate: number | null;
            for_chips: boolean;
            game: string;
            id: string;
            /** @enum {string} */
            kind: "table" | "pad";
            leaders: components["schemas"]["EveningLeader"][];
            present: components["schemas"]["Attendee"][];
            rounds: components["schemas"]["EveningRound"][];
            rules: {
                [key: string]: boolean | number | string | null;
            };
            tables: components["schemas"]["EveningTable"][];
        };
        ExtraTable: {
            kind?: ("table" | "pad") | null;
            members: string[];
        };
        Finish: {
            deal?: number | null;
            on: boolean;
        };
        FinishedDeal: {
            deal: components["schemas"]["AmerikanerDeal"] | components["schemas"]["StudDeal"];
            names: (string | null)[];
            seat: number | null;
            totals: number[];
        };
        FinishedTrick: {
            cards: components["schemas"]["SeatCard"][];
            winner: number;
        };
        FixedLength: {
            deal: number;
            of: number;
        };
        Forgetting: {
            id: string;
        };
        GroupListed: {
            at: number;
            for_chips: boolean;
            game: string;
            id: string;
            /** @enum {string} */
            kind: "table" | "pad" | "added";
            matches: number;
            names: string[];
        };
        GroupView: {
            at: number;
            dates: number[];
            for_chips: boolean;
            game: string;
            id: string;
            /** @enum {string} */
            kind: "table" | "pad" | "added";
            matches: number;
            names: string[];
            players: components["schemas"]["Member"][];
        };
        Guide: {
            move: string | null;
            notes: components["schemas"]["GuideNote"][];
            text: string | null;
        };
        GuideNote: {
            about: ("hand" | "hole" | "pot" | "boards" | "shared" | "trick" | "contract") | null;
            text: string;
        };
        Healthy: {
            /** @constant */
            status: "ok";
        };
        Hint: {
            choices: components["schemas"]["Weighed"][];
            step: number;
        };
        HistoryView: {
            groups: components["schemas"]["GroupListed"][];
            matches: components["schemas"]["MatchView"][];
            page: number;
            pages: number;
            pending: number;
            total: number;
            unreadable: number;
        };
        Invitation: {
            joined: boolean;
            members: components["schemas"]["InvitedPlace"][];
            name: string;
            returning: string | null;
        };
        InvitedPlace: {
            has_device: boolean;
            id: string;
            name: string;
        };
        Joining: {
            key: string;
            member?: string | null;
            name: string;
        };
        JudgedHand: {
            cards: string[];
            name: string | null;
            plays?: string[];
        };
        JudgedPot: {
            chips: number;
            odd_chip: number | null;
            reason: string;
            seats: number[];
            shares: number[];
            winners: number[];
        };
        Key: {
            key: string;
        };
        LadderRow: {
            active: boolean;
            contracts: number;
            deals: number;
            form: components["schemas"]["RecentFinish"][];
            id: string;
            made: number;
            matches: number;
            name: string;
            place: number;
            points: number;
            provisional: boolean;
            rated: number;
            rating: number;
            uncertainty: number;
            wins: number;
            you: boolean;
        };
        LadderView: {
            for_chips: boolean;
            game: string;
            matches: number;
            players: components["schemas"]["LadderRow"][];
            season: components["schemas"]["ClubSeason"];
            unreadable: number;
        };
        LeavingOut: {
            /** @default  */
            note?: string;
            on: boolean;
        };
        LevelRecord: {
            deals: number;
            lead: number;
            level: string;
            matches: number;
            /** @enum {string} */
            standing: "ahead" | "behind" | "unclear";
            title: string;
            won: number;
        };
        Link: {
            qr: string[];
            seconds: number;
            url: string;
        };
        ListedClub: {
            claims: number;
            id: string;
            members: number;
            name: string;
            offer: string | null;
            organiser: boolean;
            seat: components["schemas"]["OwnSeat"] | null;
        };
        ListedDeal: {
            gains: number[] | null;
            names: string[];
            seat: number | null;
        };
        ListedDevice: {
            current: boolean;
            id: string;
            label: string;
            seen: number;
        };
        ListedEvening: {
            at: number;
            duplicate: number | null;
            game: string;
            id: string;
            present: number;
            rounds: number;
        };
        ListedTable: {
            at: number;
            daily?: string;
            deal: number;
            game: string;
            id: string;
            players: string[];
            practice?: boolean;
            /** @enum {string} */
            status: "waiting" | "playing" | "over";
        };
        LogLine: {
            kind: string;
            name: string;
            number: number;
            text: string;
        };
        LoggedScore: {
            bot: boolean;
            name: string | null;
            points: number;
            won: boolean;
        };
        LossTrend: {
            before: components["schemas"]["Losses"];
            /** @enum {string} */
            direction: "better" | "worse" | "unclear";
            now: components["schemas"]["Losses"];
        };
        Losses: {
            deals: number;
            first: number;
            last: number;
            lost: number;
            margin: number;
            parts: number[];
        };
        MatchView: {
            at: number;
            by_place: boolean;
            club: string | null;
            deals: number;
            for_chips: boolean;
            game: string;
            home_game: boolean;
            id: string;
            /** @enum {string} */
            kind: "table" | "pad" | "added";
            over: boolean;
            players: components["schemas"]["Contender"][];
        };
        Me: {
            id: string;
            name: string | null;
        };
        Member: {
            bids: components["schemas"]["ByBid"][];
            bot: boolean;
            deals: number;
            guest: boolean;
            matches: number;
            name: string;
            net: number;
            partners: components["schemas"]["ByPartner"][];
            totals: number[] | null;
            wins: number;
            you: boolean;
        };
        MemberChange: {
            active?: boolean | null;
            name?: string | null;
        };
        MemberSeason: {
            bids: components["schemas"]["ByBid"][];
            for_chips: boolean;
            game: string;
            id: string;
            name: string;
            partners: components["schemas"]["ClubPartner"][];
            row: components["schemas"]["LadderRow"] | null;
            season: components["schemas"]["ClubSeason"];
        };
        Members: {
            members: string[];
        };
        Merge: {
            into: string;
        };
        MoveRefused: {
            answer: number | null;
            code: string;
            message: string;
            /** @constant */
            ok: false;
        };
        MoveStored: {
            answer: number;
            /** @constant */
            ok: true;
        };
        NamedBid: {
            alone: boolean;
            move: string;
            stake: number;
        };
        NewClub: {
            /** @default [] */
            members?: string[];
            name: string;
        };
        NewEvening: {
            duplicate?: number | null;
            game: string;
            /**
             * @default table
             * @enum {string}
             */
            kind?: "table" | "pad";
            members: string[];
        };
        NewMembers: {
            names: string[];
        };
        NewMove: {
            /** @default false */
            auto?: boolean;
            move: string;
            version: number;
        };
        NewName: {
            name: string;
        };
        NewPad: {
            club?: string | null;
            /** @default 1 */
            dealer?: number;
            names: string[];
            rules?: {
                [key: string]: unknown;
            } | null;
            start?: number[] | null;
        };
        NewPractice: {
            deal: number;
            move: number;
            name: string;
            record: string;
            seat: number;
        };
        NewRound: {
            after?: number | null;
            kind?: ("table" | "pad") | null;
            members?: string[] | null;
        };
        NewSeat: {
            name: string;
            seat?: number | "any" | null;
        };
        NewTable: {
            bots?: string | (string | null)[] | null;
            clock?: number | null;
            club?: string | null;
            /** @default false */
            deal?: boolean;
            game: string;
            /** @default false */
            hints?: boolean;
            /** @default false */
            home_game?: boolean;
            name: string;
            rules?: {
                [key: string]: unknown;
            } | null;
            seats: number;
            stack?: number | null;
            start?: number[] | null;
        };
        NextTheme: {
            decisions: number;
            faults: number;
            key: string;
            lost: number;
            title: string;
        };
        Noted: {
            /** @default  */
            note?: string;
        };
        OfferAnswer: {
            accept: boolean;
        };
        OfferedPlace: {
            club: string;
            name: string;
        };
        OpenHands: {
            bid: number;
            possible: number | null;
            taken: number;
        };
        OwnSeat: {
            evening: string;
            id: string;
            /** @enum {string} */
            kind: "table" | "pad";
            number: number;
        };
        PadAdjustment: {
            note: string;
            points: number[];
            version: number;
        };
        PadBid: {
            alone: boolean;
            bid: number | ("amerikaner" | "solo");
            is_number: boolean;
            move: string;
            rank: number;
            title: string;
            tricks: number;
        };
        PadChange: {
            version: number;
        };
        PadChangeLine: {
            after: number;
            counted: boolean;
            joins: number | null;
            leaves: number | null;
            note: string | null;
            number: number;
            points: number[];
            seats: number[];
            totals: number[];
        };
        PadClub: {
            ended: boolean;
            id: string | null;
            may_take_pen: boolean;
            members: (string | null)[];
            name: string;
        };
        PadDeal: {
            bid?: number | ("amerikaner" | "solo") | null;
            caller?: number | null;
            /**
             * @default contract
             * @enum {string}
             */
            kind?: "contract" | "pass-round" | "thrown-in" | "redeal";
            partner?: number | null;
            /** @default [] */
            tricks?: (number | null)[];
            trump?: ("s" | "h" | "d" | "c" | "none") | null;
            version: number;
        };
        PadJoin: {
            follows?: number | null;
            name: string;
            replaces?: number | null;
            total?: number | null;
            version: number;
        };
        PadKeep: {
            seat?: number | null;
        };
        PadLeave: {
            seat: number;
            version: number;
        };
        PadLine: {
            bid: number | ("amerikaner" | "solo") | null;
            caller: number | null;
            counted: boolean;
            dealer: number;
            /** @enum {string} */
            kind: "contract" | "pass-round" | "thrown-in" | "redeal";
            made: boolean | null;
            number: number;
            partner: number | null;
            points: number[];
            taken: number | null;
            totals: number[];
            tricks: (number | null)[];
            /** @enum {string} */
            trump?: "s" | "h" | "d" | "c" | "none";
        };
        PadPlayers: {
            dealer?: number | null;
            names: string[];
            start?: number[] | null;
            version: number;
        };
        PadTable: {
            after: number;
            bids: components["schemas"]["PadBid"][];
            hand_size: number;
            highest_bid: number;
            seats: number[];
            taken_out: string[];
        };
        PadView: {
            bids: components["schemas"]["PadBid"][];
            changes: components["schemas"]["PadChangeLine"][];
            club: components["schemas"]["PadClub"] | null;
            dealer: number;
            deals: components["schemas"]["PadLine"][];
            deals_left: number | null;
            hand_size: number;
            highest_bid: number;
            id: string;
            keeper: boolean;
            kept: boolean;
            kinds: ("contract" | "pass-round" | "thrown-in" | "redeal")[];
            latest: string | null;
            link: string | null;
            lowest_bid: number;
            names: string[];
            next: string | null;
            rules: {
                [key: string]: boolean | number | string | null;
            };
            seats: number[];
            start: number[];
            tables: components["schemas"]["PadTable"][];
            taken_out: string[];
            target: number;
            totals: number[];
            version: number;
            winners: number[];
            withdrawn: boolean;
            you: number | null;
        };
        PastResult: {
            at?: number | null;
            game: string;
            /** @default  */
            note?: string;
            players: components["schemas"]["ResultEntry"][];
        };
        Payout: {
            net: number;
            paid: number;
            refund: number;
            won: number;
        };
        PenHolder: {
            name: string | null;
            you: boolean;
        };
        /** @enum {string} */
        Phase: "auction" | "discard" | "trump" | "name" | "play" | "scored" | "thrown-in";
        PlannedTable: {
            members: number;
            seats: number;
        };
        Player: {
            bot: boolean;
            level: string | null;
            name: string | null;
            present: boolean;
            sitting_out: boolean;
            stand_in: ("absent" | "bot" | "deal") | null;
            topping_up: boolean;
        };
        Pong: {
            /** @constant */
            pong: true;
        };
        Pot: {
            chips: number;
            seats: number[];
        };
        PotWon: {
            chips: number;
            reason: string | null;
            seats: number[];
            shares: number[];
            winners: number[];
        };
        Practice: {
            deal: number;
            guided: boolean;
            move: number;
        };
        Preferences: {
            language?: string | null;
            settings?: {
                [key: string]: string;
            } | null;
        };
        ProgressPart: {
            key: string;
            title: string;
        };
        ProgressView: {
            backlog: components["schemas"]["Backlog"];
            counted: number;
            enough: number;
            game: string;
            lately: components["schemas"]["Losses"] | null;
            levels: components["schemas"]["LevelRecord"][];
            over_time: components["schemas"]["Losses"][];
            parts: components["schemas"]["ProgressPart"][];
            practise: components["schemas"]["NextTheme"] | null;
            reach: number;
            trend: components["schemas"]["LossTrend"] | null;
            worst: components["schemas"]["WorstMove"][];
        };
        PuzzleAnswer: {
            move: string;
        };
        PuzzleMove: {
            loss: number | null;
            move: string;
            reason: string | null;
        };
        PuzzleStanding: {
            due: number;
            mistakes: number;
            rating: number;
            solved: number;
            themes: components["schemas"]["ThemeResults"][];
            tried: number;
        };
        PuzzleTheme: {
            key: string;
            title: string;
        };
        PuzzleVerdict: {
            best: string;
            change: number | null;
            due: number | null;
            obvious: components["schemas"]["PuzzleMove"];
            played: components["schemas"]["PuzzleMove"];
            rating: number;
            reason: string;
            right: boolean;
            right_moves: string[];
        };
        PuzzleView: {
            daily: boolean;
            deal: components["schemas"]["AmerikanerDeal"] | components["schemas"]["StudDeal"];
            difficulty: number | null;
            game: string;
            hand: string[];
            id: string;
            legal: string[];
            memory: components["schemas"]["CardCount"] | components["schemas"]["Sightings"] | null;
            moves: components["schemas"]["Action"][];
            names: string[];
            own: boolean;
            question: string;
            rating: number;
            rules: {
                [key: string]: boolean | number | string | null;
            };
            seat: number;
            theme: components["schemas"]["PuzzleTheme"] | null;
            totals: number[];
        };
        RecentFinish: {
            change: number | null;
            of: number;
            place: number;
            won: boolean;
        };
        RecoveryKey: {
            key: string;
            qr: string[];
            url: string;
        };
        Refusal: {
            code: string;
            message: string;
        };
        ReplayFrame: {
            deal: components["schemas"]["AmerikanerDeal"] | components["schemas"]["StudDeal"];
            hands: string[][];
            partner: number | null;
            totals: number[];
            turn: number | null;
        };
        ReplayIndex: {
            daily: boolean;
            deals: components["schemas"]["ListedDeal"][];
            game: string;
            no_review: string | null;
            removable: boolean;
            rules: {
                [key: string]: boolean | number | string | null;
            };
            seat: number;
            winners: number[];
        };
        ReplayedDeal: {
            decisions: number[];
            frames: components["schemas"]["ReplayFrame"][];
            holes: (string | null)[];
            kitty: string[];
            moves: components["schemas"]["Action"][];
            record: string;
        };
        ResultEntry: {
            member?: string | null;
            name?: string | null;
            points: number;
            /** @default false */
            won?: boolean;
        };
        Reviewed: {
            best: string;
            choices: components["schemas"]["Weighed"][];
            deal: number;
            error: number;
            gravity: number;
            loss: number;
            move: number;
            open_loss: number | null;
            played: string;
            seat: number;
            /** @enum {string} */
            verdict: "best" | "close" | "unclear" | "playable" | "slip" | "mistake";
            where: string;
        };
        ReviewsWanted: {
            game: string;
        };
        SeasonTerms: {
            /** @default  */
            name?: string;
            starts?: number | null;
        };
        Seat: {
            seat: number;
        };
        SeatCard: {
            card: string;
            seat: number;
        };
        SeatMove: {
            move: string;
            seat: number;
        };
        Setup: {
            game: string;
            hints?: boolean;
            rules: {
                [key: string]: boolean | number | string | null;
            };
            seats: number;
            stack: number | null;
        };
        Sharing: {
            /** @default true */
            own_cards?: boolean;
        };
        Showdown: {
            dealer?: number | null;
            /** @default americana */
            game?: string;
            hands: (string | null)[];
            names?: string[] | null;
            paid?: (number | string)[] | null;
            rules?: {
                [key: string]: unknown;
            } | null;
            seats?: number | null;
            vela?: string | null;
        };
        Showing: {
            deal: number;
        };
        Sightings: {
            seen: string[][];
            unseen: string[][];
        };
        SocketFrame: components["schemas"]["TableView"] | components["schemas"]["Pong"] | components["schemas"]["MoveStored"] | components["schemas"]["MoveRefused"];
        Spoiled: {
            ahead: number | null;
            seat: number;
        };
        StoredRecord: {
            id: string;
            url: string;
        };
        StudDeal: {
            actions: components["schemas"]["Action"][];
            ante: number;
            bets: number[];
            boards: string[][];
            bring_in: number;
            brings_in: boolean;
            dealer: number;
            hands: (string | null)[];
            holes: (string | null)[];
            live: number[];
            number: number;
            pots: components["schemas"]["Pot"][];
            result: components["schemas"]["Ending"] | null;
            round: number;
            shared: string[];
            shared_rounds: number[];
            shared_title: string;
            sizes: components["schemas"]["BetSize"][];
            stacks: number[];
            start: number[];
            to_call: number;
        };
        Switch: {
            on: boolean;
        };
        TableClub: {
            duplicate: boolean;
            evening: string | null;
            hints_barred: boolean;
            id: string;
            reserved: (string | null)[];
        };
        TableDaily: {
            day: string;
            deals: number;
            practice: boolean;
        };
        TableKind: {
            /** @enum {string} */
            kind: "table" | "pad";
        };
        TableView: {
            can_claim: boolean;
            can_top_up: boolean;
            cause: ("deal" | "move" | "claim" | "undo" | "close") | null;
            clock: number | null;
            closing: boolean;
            club: components["schemas"]["TableClub"] | null;
            code: string | null;
            daily: components["schemas"]["TableDaily"] | null;
            deal: components["schemas"]["AmerikanerDeal"] | components["schemas"]["StudDeal"] | null;
            dealt_in: boolean;
            for_chips: boolean;
            game: string;
            guide: components["schemas"]["Guide"] | null;
            hand: string[];
            held_up: ("store" | "fault") | "too-few" | null;
            hints: boolean;
            hints_taken: number[];
            home_game: boolean;
            host: number | null;
            id: string;
            legal: string[];
            logged: number;
            memory: components["schemas"]["CardCount"] | components["schemas"]["Sightings"] | null;
            names: (string | null)[];
            no_seat: ("removed" | "table-full" | "not-playing" | "last-deal" | "no-chips") | null;
            paused: boolean;
            players: components["schemas"]["Player"][];
            practice: components["schemas"]["Practice"] | null;
            rematch: string | null;
            rules: {
                [key: string]: boolean | number | string | null;
            };
            seat: number | null;
            seconds_left: number | null;
            start: number[];
            /** @enum {string} */
            status: "waiting" | "playing" | "over";
            step: number;
            stronger_bots: ("warming-up" | "unavailable" | "busy") | null;
            totals: number[];
            turn: number | null;
            undo: components["schemas"]["Undo"] | null;
            version: number;
            winners: number[];
        };
        ThemeResults: {
            key: string;
            puzzles: number;
            solved: number;
            title: string;
            tried: number;
        };
        TypedKey: {
            key: string;
        };
        Undo: {
            seat: number;
            waiting_for: number[] | null;
        };
        UndoAnswer: {
            agree: boolean;
            version: number;
        };
        Unhealthy: {
            /** @constant */
            status: "unhealthy";
            /** @enum {string} */
            trouble: "damaged" | "missing" | "read-only" | "full" | "unreachable" | "busy" | "failed";
        };
        Verdict: {
            hands: components["schemas"]["JudgedHand"][];
            note: string | null;
            payouts: components["schemas"]["Payout"][];
            pots: components["schemas"]["JudgedPot"][];
            reason: string;
            shared?: string[];
            winners: number[];
        };
        Versioned: {
            version: number;
        };
        Weighed: {
            close: boolean;
            concrete: boolean;
            kind: string;
            loss: number;
            match: number | null;
            move: string;
            points: number;
            reason: string;
            value: number;
            /** @enum {string} */
            verdict: "best" | "close" | "unclear" | "playable" | "slip" | "mistake";
        };
        WithId: {
            id: string;
        };
        WorstMove: {
            at: number;
            best: string;
            deal: number;
            move: number;
            part: string;
            played: string;
            table: string | null;
            verdict: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Account = components['schemas']['Account'];
export type Action = components['schemas']['Action'];
export type AmerikanerDeal = components['schemas']['AmerikanerDeal'];
export type Attendee = components['schemas']['Attendee'];
export type Backlog = components['schemas']['Backlog'];
export type BadRecord = components['schemas']['BadRecord'];
export type Belongings = components['schemas']['Belongings'];
export type BetSize = components['schemas']['BetSize'];
export type BotChoice = components['schemas']['BotChoice'];
export type ByBid = components['schemas']['ByBid'];
export type ByPartner = components['schemas']['ByPartner'];
export type CardCount = components['schemas']['CardCount'];
export type ChatLine = components['schemas']['ChatLine'];
export type Claim = components['schemas']['Claim'];
export type ClaimAnswer = components['schemas']['ClaimAnswer'];
export type Closing = components['schemas']['Closing'];
export type ClubAtTable = components['schemas']['ClubAtTable'];
export type ClubChange = components['schemas']['ClubChange'];
export type ClubChoice = components['schemas']['ClubChoice'];
export type ClubContender = components['schemas']['ClubContender'];
export type ClubGame = components['schemas']['ClubGame'];
export type ClubMatch = components['schemas']['ClubMatch'];
export type ClubMatches = components['schemas']['ClubMatches'];
export type ClubMember = components['schemas']['ClubMember'];
export type ClubName = components['schemas']['ClubName'];
export type ClubOnPad = components['schemas']['ClubOnPad'];
export type ClubPartner = components['schemas']['ClubPartner'];
export type ClubPerson = components['schemas']['ClubPerson'];
export type ClubRules = components['schemas']['ClubRules'];
export type ClubSeason = components['schemas']['ClubSeason'];
export type ClubSitter = components['schemas']['ClubSitter'];
export type ClubTable = components['schemas']['ClubTable'];
export type ClubView = components['schemas']['ClubView'];
export type Contender = components['schemas']['Contender'];
export type Contract = components['schemas']['Contract'];
export type Correction = components['schemas']['Correction'];
export type DailyClub = components['schemas']['DailyClub'];
export type DailyDay = components['schemas']['DailyDay'];
export type DailyMember = components['schemas']['DailyMember'];
export type DailyMonth = components['schemas']['DailyMonth'];
export type DailyParting = components['schemas']['DailyParting'];
export type DailyResult = components['schemas']['DailyResult'];
export type DailyRoom = components['schemas']['DailyRoom'];
export type DailyTable = components['schemas']['DailyTable'];
export type DailyView = components['schemas']['DailyView'];
export type DailyWish = components['schemas']['DailyWish'];
export type Done = components['schemas']['Done'];
export type DuplicateLine = components['schemas']['DuplicateLine'];
export type Ending = components['schemas']['Ending'];
export type EveningLeader = components['schemas']['EveningLeader'];
export type EveningRound = components['schemas']['EveningRound'];
export type EveningTable = components['schemas']['EveningTable'];
export type EveningView = components['schemas']['EveningView'];
export type ExtraTable = components['schemas']['ExtraTable'];
export type Finish = components['schemas']['Finish'];
export type FinishedDeal = components['schemas']['FinishedDeal'];
export type FinishedTrick = components['schemas']['FinishedTrick'];
export type FixedLength = components['schemas']['FixedLength'];
export type Forgetting = components['schemas']['Forgetting'];
export type GroupListed = components['schemas']['GroupListed'];
export type GroupView = components['schemas']['GroupView'];
export type Guide = components['schemas']['Guide'];
export type GuideNote = components['schemas']['GuideNote'];
export type Healthy = components['schemas']['Healthy'];
export type Hint = components['schemas']['Hint'];
export type HistoryView = components['schemas']['HistoryView'];
export type Invitation = components['schemas']['Invitation'];
export type InvitedPlace = components['schemas']['InvitedPlace'];
export type Joining = components['schemas']['Joining'];
export type JudgedHand = components['schemas']['JudgedHand'];
export type JudgedPot = components['schemas']['JudgedPot'];
export type Key = components['schemas']['Key'];
export type LadderRow = components['schemas']['LadderRow'];
export type LadderView = components['schemas']['LadderView'];
export type LeavingOut = components['schemas']['LeavingOut'];
export type LevelRecord = components['schemas']['LevelRecord'];
export type Link = components['schemas']['Link'];
export type ListedClub = components['schemas']['ListedClub'];
export type ListedDeal = components['schemas']['ListedDeal'];
export type ListedDevice = components['schemas']['ListedDevice'];
export type ListedEvening = components['schemas']['ListedEvening'];
export type ListedTable = components['schemas']['ListedTable'];
export type LogLine = components['schemas']['LogLine'];
export type LoggedScore = components['schemas']['LoggedScore'];
export type LossTrend = components['schemas']['LossTrend'];
export type Losses = components['schemas']['Losses'];
export type MatchView = components['schemas']['MatchView'];
export type Me = components['schemas']['Me'];
export type Member = components['schemas']['Member'];
export type MemberChange = components['schemas']['MemberChange'];
export type MemberSeason = components['schemas']['MemberSeason'];
export type Members = components['schemas']['Members'];
export type Merge = components['schemas']['Merge'];
export type MoveRefused = components['schemas']['MoveRefused'];
export type MoveStored = components['schemas']['MoveStored'];
export type NamedBid = components['schemas']['NamedBid'];
export type NewClub = components['schemas']['NewClub'];
export type NewEvening = components['schemas']['NewEvening'];
export type NewMembers = components['schemas']['NewMembers'];
export type NewMove = components['schemas']['NewMove'];
export type NewName = components['schemas']['NewName'];
export type NewPad = components['schemas']['NewPad'];
export type NewPractice = components['schemas']['NewPractice'];
export type NewRound = components['schemas']['NewRound'];
export type NewSeat = components['schemas']['NewSeat'];
export type NewTable = components['schemas']['NewTable'];
export type NextTheme = components['schemas']['NextTheme'];
export type Noted = components['schemas']['Noted'];
export type OfferAnswer = components['schemas']['OfferAnswer'];
export type OfferedPlace = components['schemas']['OfferedPlace'];
export type OpenHands = components['schemas']['OpenHands'];
export type OwnSeat = components['schemas']['OwnSeat'];
export type PadAdjustment = components['schemas']['PadAdjustment'];
export type PadBid = components['schemas']['PadBid'];
export type PadChange = components['schemas']['PadChange'];
export type PadChangeLine = components['schemas']['PadChangeLine'];
export type PadClub = components['schemas']['PadClub'];
export type PadDeal = components['schemas']['PadDeal'];
export type PadJoin = components['schemas']['PadJoin'];
export type PadKeep = components['schemas']['PadKeep'];
export type PadLeave = components['schemas']['PadLeave'];
export type PadLine = components['schemas']['PadLine'];
export type PadPlayers = components['schemas']['PadPlayers'];
export type PadTable = components['schemas']['PadTable'];
export type PadView = components['schemas']['PadView'];
export type PastResult = components['schemas']['PastResult'];
export type Payout = components['schemas']['Payout'];
export type PenHolder = components['schemas']['PenHolder'];
export type Phase = components['schemas']['Phase'];
export type PlannedTable = components['schemas']['PlannedTable'];
export type Player = components['schemas']['Player'];
export type Pong = components['schemas']['Pong'];
export type Pot = components['schemas']['Pot'];
export type PotWon = components['schemas']['PotWon'];
export type Practice = components['schemas']['Practice'];
export type Preferences = components['schemas']['Preferences'];
export type ProgressPart = components['schemas']['ProgressPart'];
export type ProgressView = components['schemas']['ProgressView'];
export type PuzzleAnswer = components['schemas']['PuzzleAnswer'];
export type PuzzleMove = components['schemas']['PuzzleMove'];
export type PuzzleStanding = components['schemas']['PuzzleStanding'];
export type PuzzleTheme = components['schemas']['PuzzleTheme'];
export type PuzzleVerdict = components['schemas']['PuzzleVerdict'];
export type PuzzleView = components['schemas']['PuzzleView'];
export type RecentFinish = components['schemas']['RecentFinish'];
export type RecoveryKey = components['schemas']['RecoveryKey'];
export type Refusal = components['schemas']['Refusal'];
export type ReplayFrame = components['schemas']['ReplayFrame'];
export type ReplayIndex = components['schemas']['ReplayIndex'];
export type ReplayedDeal = components['schemas']['ReplayedDeal'];
export type ResultEntry = components['schemas']['ResultEntry'];
export type Reviewed = components['schemas']['Reviewed'];
export type ReviewsWanted = components['schemas']['ReviewsWanted'];
export type SeasonTerms = components['schemas']['SeasonTerms'];
export type Seat = components['schemas']['Seat'];
export type SeatCard = components['schemas']['SeatCard'];
export type SeatMove = components['schemas']['SeatMove'];
export type Setup = components['schemas']['Setup'];
export type Sharing = components['schemas']['Sharing'];
export type Showdown = components['schemas']['Showdown'];
export type Showing = components['schemas']['Showing'];
export type Sightings = components['schemas']['Sightings'];
export type SocketFrame = components['schemas']['SocketFrame'];
export type Spoiled = components['schemas']['Spoiled'];
export type StoredRecord = components['schemas']['StoredRecord'];
export type StudDeal = components['schemas']['StudDeal'];
export type Switch = components['schemas']['Switch'];
export type TableClub = components['schemas']['TableClub'];
export type TableDaily = components['schemas']['TableDaily'];
export type TableKind = components['schemas']['TableKind'];
export type TableView = components['schemas']['TableView'];
export type ThemeResults = components['schemas']['ThemeResults'];
export type TypedKey = components['schemas']['TypedKey'];
export type Undo = components['schemas']['Undo'];
export type UndoAnswer = components['schemas']['UndoAnswer'];
export type Unhealthy = components['schemas']['Unhealthy'];
export type Verdict = components['schemas']['Verdict'];
export type Versioned = components['schemas']['Versioned'];
export type Weighed = components['schemas']['Weighed'];
export type WithId = components['schemas']['WithId'];
export type WorstMove = components['schemas']['WorstMove'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
