#include "Shell/GameSound.h"

namespace talus {

// Silent until the Sound library is in.
struct GameSound::Parts {};

GameSound::GameSound(SoundOutput) {}
GameSound::~GameSound() = default;
void GameSound::start_title(const Scenario&, Warnings&) {}
void GameSound::start_level(const Game&, Warnings&) {}
void GameSound::after_tick(const Game&) {}
void GameSound::each_frame() {}
void GameSound::set_paused(bool) {}
void GameSound::set_volumes(const Volumes&) {}
void GameSound::play(MenuSound) {}
void GameSound::play_resource(ByteView, const std::string&, Warnings&) {}
void GameSound::save_recording(const std::string&) const {}

}  // namespace talus
