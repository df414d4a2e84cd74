//! The three bosses.

use super::*;
use Act::{Entering, Fighting, Roaring};
use strum::VariantArray;

fn against(kind: BossKind, warrior: Warrior, monsters: Vec<Recipe>) -> Fight {
    let mut encounter = Encounter::boss(kind, monsters, 100);
    encounter.packs.clear();
    Fight::new(Seed(1), warrior, Points::Drawn, encounter)
}

fn plain() -> Vec<Recipe> {
    vec![Recipe::new(Base::Alien)]
}

/// Goes for whatever can be struck.
fn hunt(fight: &mut Fight) -> Vec<FightEvent> {
    let here = fight.hero.body.position;
    let quarry = fight.foes.iter().find(|foe| foe.is_within_reach() && foe.kind != FoeKind::Robot);
    let aim = quarry.map_or(here, Foe::position);
    assert!(fight.ticks < LONGEST_TEST && fight.is_possible());
    fight.tick(Controls { aim, walk: aim - here, ..HOLD })
}

#[test]
fn even_the_mightiest_blows_see_an_entrance_and_three_phases() {
    for &kind in BossKind::VARIANTS {
        let mut fight = against(kind, armed(WeaponKind::Sword, [9000, 0, 0, 0]), plain());
        let mut acts = Vec::new();
        while fight.outcome().is_none() {
            for event in hunt(&mut fight) {
                if let FightEvent::BossBegan(act) = event
                    && act != Act::Lurking
                {
                    acts.push(act);
                }
            }
        }
        assert_eq!(acts, [Entering, Fighting, Roaring, Fighting, Roaring, Fighting]);
        assert_eq!(fight.outcome(), Some(Outcome::Won));
        assert_eq!(fight.foes, []);
    }
}

#[test]
fn the_krakens_head_comes_within_reach_only_when_three_arms_are_cut() {
    let mut fight = against(BossKind::Kraken, swordsman(), plain());
    fight.run(3000, IDLE);
    assert!(!fight.foes[0].is_within_reach());
    let mut cut = 0;
    while !fight.foes[0].is_within_reach() {
        cut += count(&hunt(&mut fight), |event| {
            matches!(event, FightEvent::Slain { kind: FoeKind::Arm, .. })
        });
    }
    assert_eq!(cut, 3);
}

#[test]
fn the_iron_admiral_adds_pincers_and_then_rings_to_its_walls() {
    let formations = [0, 1, 2].map(|phase| {
        let mut fight = against(BossKind::IronAdmiral, swordsman(), plain());
        fight.boss.as_mut().unwrap().phase = phase;
        let mut most_ways = 0;
        for _ in 0..1200 {
            fight.tick(IDLE);
            let mut ways = Vec::new();
            for threat in fight.foes.iter().filter_map(Foe::threat) {
                let way = (threat.lane.to - threat.lane.from).round();
                if !ways.contains(&way) {
                    ways.push(way);
                }
            }
            most_ways = most_ways.max(ways.len());
        }
        most_ways
    });
    assert_eq!(formations, [1, 2, 12]);
}

#[test]
fn the_chimera_has_the_abilities_of_other_monsters_in_each_phase() {
    use Ability::{Fire, Flying, Lasers, Poison};
    let monsters = [Fire, Lasers, Poison, Flying].map(|ability| recipe(Base::Beast, &[ability]));
    let seen = [0, 1, 2].map(|phase| {
        let mut fight = against(BossKind::Chimera, swordsman(), monsters.to_vec());
        fight.boss.as_mut().unwrap().phase = phase;
        let events = fight.run(640, IDLE);
        [
            !fight.hazards.flames.is_empty(),
            events.contains(&FightEvent::Warned(StrikeKind::Laser)),
            !fight.hazards.pools.is_empty(),
            fight.leaders_behaviour().gait().flies,
        ]
    });
    assert_eq!(
        seen,
        [[true, false, false, false], [false, true, false, false], [false, false, true, true]]
    );
}

#[test]
fn every_move_of_every_phase_is_one_that_a_save_takes() {
    for &kind in BossKind::VARIANTS {
        let mut fight = against(kind, armed(WeaponKind::Sword, [0, 200, 0, 0]), plain());
        // So weak a blade sees each script through.
        fight.warrior = enchanted(fight.warrior.clone(), &[Enchantment::Unbreakable]);
        while fight.outcome().is_none() {
            hunt(&mut fight);
        }
        assert_eq!(fight.outcome(), Some(Outcome::Won));
    }
}
