//! The palette: a picture-book sea at midnight.

use macroquad::color::Color;

pub const WHITE: Color = Color::from_hex(0xFFFFFF);
/// Outlines, shadows and text on paper.
pub const INK: Color = Color::from_hex(0x1B1433);
pub const PAPER: Color = Color::from_hex(0xFBEFD0);
/// Rows inside a paper panel.
pub const TAN: Color = Color::from_hex(0xEFDBAE);
/// Labels on paper.
pub const SEPIA: Color = Color::from_hex(0x6B4A32);
pub const NAVY: Color = Color::from_hex(0x14244A);
/// Labels on navy.
pub const MIST: Color = Color::from_hex(0xB9CBEA);
pub const BRASS: Color = Color::from_hex(0xFFC23C);
/// Bad news on paper.
pub const WAX: Color = Color::from_hex(0xB3243A);
/// Good news on paper.
pub const KELP: Color = Color::from_hex(0x17694F);
pub const SLATE: Color = Color::from_hex(0x4A4A68);
pub const ON_SLATE: Color = Color::from_hex(0xC9CCE0);
pub const RED: Color = Color::from_hex(0xE8403F);
pub const ORANGE: Color = Color::from_hex(0xFF8A2B);
pub const TEAL: Color = Color::from_hex(0x2FBFB0);
pub const PINK: Color = Color::from_hex(0xFF6FA8);
pub const VIOLET: Color = Color::from_hex(0x9D6BF0);
pub const LIME: Color = Color::from_hex(0x9BE22E);
/// Whatever can hurt the player.
pub const LASER: Color = Color::from_hex(0xFF2E6C);
/// The player's own effects.
pub const CYAN: Color = Color::from_hex(0x7FE7FF);
/// Water, top and bottom.
pub const OCEAN: [Color; 2] = [Color::from_hex(0x2496B8), Color::from_hex(0x176A9C)];
pub const DEEP: [Color; 2] = [Color::from_hex(0x1F4684), Color::from_hex(0x1A3268)];
/// Tints for the one grey plank.
pub const DECK: Color = Color::from_hex(0x5F6C9C);
pub const CHART_ROOM: Color = Color::from_hex(0x7A4A38);
pub const SMITHY: Color = Color::from_hex(0x6A3434);
pub const HOLD: Color = Color::from_hex(0x4A3468);
