//! How relics look: their icons, their families' colours, and a tray of those that are held.

use crate::rules::relic::{Family, Relic};
use crate::ui::layout::*;
use crate::ui::theme::*;
use crate::ui::{Block, Canvas, Geometry, Sprite, Ui};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

const LARGEST_SOCKET: f32 = 60.0;
const TIP_WIDTH: Length = Length::always(250.0);

impl Relic {
    pub fn icon(self) -> Sprite {
        match self {
            Relic::ShortFuse => Sprite::RelicShortFuse,
            Relic::KegTail => Sprite::RelicKegTail,
            Relic::Grapeshot => Sprite::RelicGrapeshot,
            Relic::SwivelGun => Sprite::RelicSwivelGun,
            Relic::Tinderbox => Sprite::RelicTinderbox,
            Relic::HotCoals => Sprite::RelicHotCoals,
            Relic::LastWord => Sprite::RelicLastWord,
            Relic::DevilsKeg => Sprite::RelicDevilsKeg,
            Relic::CopperMast => Sprite::RelicCopperMast,
            Relic::EelSkin => Sprite::RelicEelSkin,
            Relic::WoolSocks => Sprite::RelicWoolSocks,
            Relic::StormJar => Sprite::RelicStormJar,
            Relic::Weathervane => Sprite::RelicWeathervane,
            Relic::GhostLight => Sprite::RelicGhostLight,
            Relic::LightningRod => Sprite::RelicLightningRod,
            Relic::LiveWire => Sprite::RelicLiveWire,
            Relic::AnchorChain => Sprite::RelicAnchorChain,
            Relic::Undertow => Sprite::RelicUndertow,
            Relic::Pearl => Sprite::RelicPearl,
            Relic::Conch => Sprite::RelicConch,
            Relic::IceSkates => Sprite::RelicIceSkates,
            Relic::Harpoon => Sprite::RelicHarpoon,
            Relic::SnowGlobe => Sprite::RelicSnowGlobe,
            Relic::DrownedCrown => Sprite::RelicDrownedCrown,
            Relic::Whistle => Sprite::RelicWhistle,
            Relic::Egg => Sprite::RelicEgg,
            Relic::RawMeat => Sprite::RelicRawMeat,
            Relic::Parrot => Sprite::RelicParrot,
            Relic::SpikedCollar => Sprite::RelicSpikedCollar,
            Relic::Cheese => Sprite::RelicCheese,
            Relic::DinnerBell => Sprite::RelicDinnerBell,
            Relic::FullMoon => Sprite::RelicFullMoon,
            Relic::Spyglass => Sprite::RelicSpyglass,
            Relic::LuckyGull => Sprite::RelicLuckyGull,
            Relic::Grudge => Sprite::RelicGrudge,
            Relic::Sextant => Sprite::RelicSextant,
            Relic::Grog => Sprite::RelicGrog,
            Relic::Lodestone => Sprite::RelicLodestone,
            Relic::Hourglass => Sprite::RelicHourglass,
            Relic::BlackSpot => Sprite::RelicBlackSpot,
        }
    }

    /// What it does, and any price.
    pub fn in_full(self) -> String {
        match self.curse() {
            Some(curse) => format!("{}. Cursed: {}", self.line(), curse.to_string().to_lowercase()),
            None => self.line().into(),
        }
    }
}

impl Family {
    pub fn color(self) -> Color {
        match self {
            Family::Powder => ORANGE,
            Family::Spark => VIOLET,
            Family::Deep => Color::from_hex(0x3FA8DC),
            Family::Pack => Color::from_hex(0x6FC23A),
            Family::Chart => Color::from_hex(0xF0D878),
        }
    }

    pub fn glyph(self) -> Sprite {
        match self {
            Family::Powder => Sprite::FamilyPowder,
            Family::Spark => Sprite::FamilySpark,
            Family::Deep => Sprite::FamilyDeep,
            Family::Pack => Sprite::FamilyPack,
            Family::Chart => Sprite::FamilyChart,
        }
    }
}

/// A relic on a disc of its family's colour.
pub fn draw_socket(canvas: &mut Canvas, center: Vec2, side: f32, relic: Relic) {
    canvas.disc(center, side * 0.5, INK);
    canvas.disc(center, side * 0.45, relic.family().color());
    canvas.disc(center, side * 0.38, WHITE.with_alpha(0.45));
    canvas.draw(relic.icon().at(center).wide(side * 0.82));
}

pub fn socket<'a>(relic: Relic, side: Length) -> Block<'a> {
    square(side, move |canvas, rect| draw_socket(canvas, rect.center(), rect.w, relic))
}

/// The family's symbol on a disc of its colour.
pub fn draw_crest(canvas: &mut Canvas, center: Vec2, side: f32, family: Family) {
    canvas.disc(center, side * 0.5, INK);
    canvas.disc(center, side * 0.43, family.color());
    canvas.draw(family.glyph().at(center).wide(side * 0.6).tinted(INK));
}

/// Where each of so many sockets goes in `room`, in as many rows as lets them be largest.
pub fn sockets_in(room: Rect, count: usize) -> Vec<Rect> {
    let side_with = |rows: usize| (room.w / count.div_ceil(rows) as f32).min(room.h / rows as f32);
    let mut rows = 1;
    while side_with(rows + 1) > side_with(rows) {
        rows += 1;
    }
    let side = side_with(rows).min(LARGEST_SOCKET);
    let columns = (room.w / side + 0.01).max(1.0) as usize;
    let top = room.center().y - side * count.div_ceil(columns) as f32 / 2.0;
    let mut sockets = Vec::new();
    for place in 0..count {
        let left = room.x + side * (place % columns) as f32;
        sockets.push(Rect::new(left, top + side * (place / columns) as f32, side, side));
    }
    sockets
}

/// It fits the room that it is given. Pointing at a relic explains it.
pub fn tray(relics: &[Relic]) -> Block<'_> {
    let sockets = area(move |ui, room| {
        for (&relic, rect) in relics.iter().zip(sockets_in(room, relics.len())) {
            draw_socket(&mut ui.canvas, rect.center(), rect.w * 0.96, relic);
            ui.describe(format!("Held: {relic}. {}", relic.in_full()), rect);
        }
    });
    sockets.on_top(move |ui, room| {
        for (&relic, rect) in relics.iter().zip(sockets_in(room, relics.len())) {
            if ui.mouse().is_some_and(|mouse| rect.contains(mouse)) {
                draw_tip(ui, relic, rect);
            }
        }
    })
}

/// Over the socket, or under one that is near the top.
fn draw_tip(ui: &mut Ui, relic: Relic, socket: Rect) {
    let window = ui.view().rect().inset(8.0, 8.0);
    let tip = column(NO_GAP)
        .with(label(relic.to_string(), CAPTION.color(relic.family().color())))
        .with(caption(relic.in_full(), SMALL.color(PAPER)))
        .plate(INK)
        .padded(APART, CLOSE)
        .wide(TIP_WIDTH);
    let across = (socket.center().x - window.x) / window.w;
    if socket.center().y > window.center().y {
        ui.float(tip, Rect { h: socket.y - window.y - 4.0, ..window }, vec2(across, 1.0));
    } else {
        let below =
            Rect { y: socket.bottom() + 4.0, h: window.bottom() - socket.bottom(), ..window };
        ui.float(tip, below, vec2(across, 0.0));
    }
}

/// Each with its line, for those who cannot point.
pub fn list<'a>(relics: &[Relic]) -> Block<'a> {
    let mut list = column(HAIR);
    for &relic in relics {
        let words = text(format!("{relic}: {}", relic.in_full()), SMALL);
        list = list.with(row(CLOSE).with(socket(relic, SMALL_ICON)).with(words.grow()));
    }
    list
}
