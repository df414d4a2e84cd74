//! What a link offers to a game.
//!
//! A friend's link invites the player to one game. That game stores its [`Origin`], and once it is
//! over or declined the invitation is spent and the address is cleared. A seed that names no such
//! game is the player's own wish for fixed dice, and so stands for the whole visit.

use super::{GameKind, Link};
use crate::rules::battleship::{Level, Options};
use crate::rules::calendar::Day;
use crate::rules::captain::Captain;
use crate::rules::dice::Seed;
use crate::rules::letter::{HauntedFleet, Letter, Unreadable};
use crate::rules::monster::Recipe;
use crate::rules::voyage::Storm;
use crate::save::{Origin, Score};

/// The games that have secrets or records, and so must know where their dice came from.
const CONTESTS: [GameKind; 3] = [GameKind::Voyage, GameKind::Dodge, GameKind::Battleship];

#[derive(Clone, Debug)]
pub struct Invitation {
    game: GameKind,
    /// It holds for game after game.
    is_standing: bool,
    link_seed: Option<Seed>,
    /// The dice of the next game.
    pub seed: Option<Seed>,
    pub to_beat: Option<Score>,
    pub level: Option<Level>,
    /// These two hold even if they are still locked, since a challenge sets no record.
    pub captain: Option<Captain>,
    pub storm: Option<Storm>,
    pub options: Option<Options>,
    pub monster: Option<Recipe>,
    pub letter: Option<Letter>,
}

impl Invitation {
    /// For a game that is played on these terms.
    fn origin(&self) -> Origin {
        match self.link_seed {
            Some(seed) => Origin::Challenge { seed, to_beat: self.to_beat },
            None => Origin::Free,
        }
    }

    /// Whether it asks for some other game than the one with this origin.
    pub fn clashes_with(&self, origin: Origin) -> bool {
        self.link_seed.is_some() && self.link_seed != origin.link_seed()
    }

    pub fn haunted_fleet(&self) -> Option<&HauntedFleet> {
        match &self.letter {
            Some(Letter::Haunted(haunted)) => Some(haunted),
            _ => None,
        }
    }

    pub fn is_standing(&self) -> bool {
        self.is_standing
    }
}

#[derive(Default)]
pub struct Invitations {
    open: Vec<Invitation>,
    is_link_spent: bool,
}

impl Invitations {
    /// Refuses a link that would show a daily Voyage before its day.
    pub fn from_link(link: &Link, today: Day) -> Result<Invitations, String> {
        let contest = link.game.filter(|game| CONTESTS.contains(game));
        let day = link.seed.and_then(Day::with_seed);
        let mut open = Vec::new();
        for game in CONTESTS {
            let is_only_a_monster = link.monster.is_some() && link.seed.is_none();
            if contest.map_or(is_only_a_monster, |named| named != game) {
                continue;
            }
            let is_only_a_wish = link.letter.is_none()
                && (link.seed.is_none() || (contest.is_none() && link.beat.is_none()));
            let mut invitation = Invitation {
                game,
                is_standing: is_only_a_wish,
                link_seed: link.seed,
                seed: link.seed,
                to_beat: link.beat.map(|value| Score { value, assisted: link.is_assisted }),
                level: link.level,
                captain: None,
                storm: None,
                options: link.options,
                monster: None,
                letter: link.letter.clone(),
            };
            if game == GameKind::Voyage && link.seed.is_some() {
                // A score with neither was made by the Skipper on a calm sea.
                let has_a_score = link.beat.is_some();
                invitation.captain =
                    if has_a_score { Some(link.captain.unwrap_or_default()) } else { link.captain };
                invitation.storm =
                    if has_a_score { Some(link.storm.unwrap_or_default()) } else { link.storm };
            }
            match (game, day) {
                // Battleship hides its fleet by the same dice as the Voyage, and shows it on a resignation.
                (GameKind::Battleship, Some(_)) => invitation.seed = link.seed.map(Seed::next),
                // The game never haunts a daily.
                (GameKind::Voyage, Some(day)) if day >= today && link.letter.is_some() => {
                    return Err(Unreadable::Damaged.to_string());
                }
                (GameKind::Voyage, Some(day)) if day > today => {
                    return Err(format!(
                        "That link is to the daily game of {day}, which has not begun"
                    ));
                }
                (GameKind::Voyage, Some(day)) if day == today => {
                    invitation.level = Some(Level::Captain);
                    invitation.is_standing = false;
                }
                _ => {}
            }
            open.push(invitation);
        }
        if link.monster.is_some() {
            open.push(Invitation {
                game: GameKind::Monster,
                is_standing: false,
                link_seed: None,
                seed: None,
                to_beat: None,
                level: None,
                captain: None,
                storm: None,
                options: None,
                monster: link.monster.clone(),
                letter: None,
            });
        }
        Ok(Invitations { open, is_link_spent: false })
    }

    pub fn to(&self, game: GameKind) -> Option<&Invitation> {
        self.open.iter().find(|invitation| invitation.game == game)
    }

    /// That of a game which begins now.
    pub fn origin_of(&self, game: GameKind) -> Origin {
        self.to(game).map_or(Origin::Free, Invitation::origin)
    }

    fn to_mut(&mut self, game: GameKind) -> Option<&mut Invitation> {
        self.open.iter_mut().find(|invitation| invitation.game == game)
    }

    /// A game has begun on the invitation's dice. A standing one moves on to the next.
    pub fn note_begun(&mut self, game: GameKind) {
        if let Some(invitation) = self.to_mut(game)
            && invitation.is_standing
        {
            invitation.seed = invitation.seed.map(Seed::next);
        }
    }

    /// A game with this origin is over. If it was the one that the link offered, the link is spent.
    pub fn note_over(&mut self, game: GameKind, origin: Origin) {
        let is_its_game =
            |invitation: &Invitation| !invitation.is_standing && !invitation.clashes_with(origin);
        if self.to(game).is_some_and(is_its_game) {
            self.decline();
        }
    }

    /// The player has begun a game with this origin, in place of the friend's.
    pub fn note_other_game(&mut self, game: GameKind, origin: Origin) {
        let is_passed_over =
            |invitation: &Invitation| !invitation.is_standing && invitation.clashes_with(origin);
        if self.to(game).is_some_and(is_passed_over) {
            self.decline();
        }
    }

    /// The player has chosen a level, rules, a captain or a storm of their own. That is no longer the friend's game.
    pub fn note_own_terms(&mut self, game: GameKind) {
        let Some(invitation) = self.to_mut(game) else { return };
        let names_terms = invitation.level.is_some() || invitation.options.is_some();
        if names_terms && !invitation.is_standing {
            return self.decline();
        }
        invitation.level = None;
        invitation.captain = None;
        invitation.storm = None;
        invitation.options = None;
        invitation.to_beat = None;
    }

    /// The player has gone to this game. A friend's link to any other is not wanted.
    pub fn note_visit(&mut self, game: GameKind) {
        let is_for_one_game = self.open.iter().any(|invitation| !invitation.is_standing);
        if is_for_one_game && self.to(game).is_none() {
            self.decline();
        }
    }

    /// The player has gone on from the page that a friend's challenge opened.
    pub fn note_letter_read(&mut self) {
        if self.to(GameKind::Battleship).is_some_and(|invitation| invitation.letter.is_some()) {
            self.decline();
        }
    }

    /// From here on it is as if the link had not been opened.
    pub fn decline(&mut self) {
        self.open.clear();
        self.is_link_spent = true;
    }

    pub fn is_link_spent(&self) -> bool {
        self.is_link_spent
    }
}
