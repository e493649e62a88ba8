#include "Sound/MusicPlayer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "Platform/Disk.h"

namespace talus {

void MusicPlayer::play(Playlist playlist, Warnings& warnings) {
    waiting_.reset();
    if (playlist.paths == playing_.playlist.paths) return;
    Deck deck{.playable = playlist.paths};
    deck.playlist = std::move(playlist);
    open_next(deck, warnings);
    if (playing_.file) {
        waiting_ = std::move(deck);
    } else {
        playing_ = std::move(deck);
    }
}

bool MusicPlayer::pass_time(double seconds) {
    gain_ = std::clamp(gain_ + (waiting_ ? -seconds : seconds) / seconds_to_fade, 0.0, 1.0);
    if (!waiting_ || gain_ > 0) return false;
    playing_ = std::move(*waiting_);
    waiting_.reset();
    return true;
}

std::optional<SoundSample> MusicPlayer::next_piece(Warnings& warnings) {
    if (playing_.file && !playing_.first_piece) {
        SoundSample piece = playing_.file->read(seconds_in_piece);
        if (!piece.values.empty()) return piece;
        open_next(playing_, warnings);
    }
    return std::exchange(playing_.first_piece, std::nullopt);
}

void MusicPlayer::open_next(Deck& deck, Warnings& warnings) {
    std::vector<std::string>& files = deck.playable;
    while (!files.empty()) {
        // A shuffle never picks the one that has just been heard.
        const int choices = std::max(count_of(files) - (deck.file ? 1 : 0), 1);
        const auto chosen = files.begin() + (deck.playlist.is_shuffled ? random_.up_to(choices - 1) : 0);
        std::rotate(chosen, chosen + 1, files.end());
        try {
            deck.file = std::make_unique<AudioFile>(read_file(files.back()));
            SoundSample piece = deck.file->read(seconds_in_piece);
            if (piece.values.empty()) throw FormatError("there is no sound in it");
            deck.first_piece = std::move(piece);
            return;
        } catch (const FormatError& error) {
            warnings.add({files.back()}, fmt::format("this music is left out: {}", error.what()));
        } catch (const InputError&) {
            warnings.add({files.back()}, "this music is left out: it cannot be read");
        }
        files.pop_back();
    }
    deck.file.reset();
}

}  // namespace talus
