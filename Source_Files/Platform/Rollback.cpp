#include "Platform/Rollback.h"

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <vector>

#include "Platform/Checksum.h"
#include "Platform/Disk.h"

namespace talus {
namespace {

namespace fs = boost::filesystem;

constexpr std::string_view record_extension = ".undo";

/// Each field is stored as a 32-bit length and that many bytes. A length of -1 means absent.
struct UndoRecord {
    std::string path;
    std::string last_part;
    /// Absent if the file was to be deleted.
    std::optional<Bytes> new_checksum;
    /// Absent if the file is new.
    std::optional<Bytes> old_contents;
};

std::optional<Bytes> contents_of(const std::string& path) {
    return is_file(path) ? std::optional(read_file(path)) : std::nullopt;
}

std::optional<Bytes> checksum_field(std::optional<ByteView> contents) {
    return contents ? std::optional(ByteWriter().i32(crc32_of(*contents)).bytes()) : std::nullopt;
}

/// Empty if the record is truncated, which means that its writer was killed before it changed any file.
std::optional<UndoRecord> read_record(const std::string& path) {
    const Bytes bytes = read_file(path);
    ByteView rest(bytes);
    const auto field = [&]() -> std::optional<Bytes> {
        const std::int64_t size = rest.i32(0);
        const ByteView value = rest.slice(4, std::max<std::int64_t>(size, 0), "a field");
        rest = rest.from(4 + value.size(), "a field");
        return size < 0 ? std::nullopt : std::optional(value.copy());
    };
    const auto text = [&] { return std::string(ByteView(field().value_or(Bytes{})).chars()); };
    try {
        // A record may arrive in an untrusted archive, so it may only name a file in its own folder.
        const std::string folder = folder_of(path);
        return UndoRecord{joined_path(folder, file_name_of(text())), joined_path(folder, text()), field(), field()};
    } catch (const FormatError&) {
        return std::nullopt;
    }
}

/// Returns whether it restored the file. A file that was never replaced, or has been edited since, is left alone.
bool restore(const UndoRecord& record, const std::string& record_path) {
    const std::optional<Bytes> now = contents_of(record.path);
    if (now == record.old_contents || checksum_field(now) != record.new_checksum) return false;
    if (record.old_contents) {
        TempFile(record.path, *record.old_contents, record_path).move_into_place();
    } else {
        remove_file(record.path);
        sync_folder(folder_of(record.path));
    }
    return true;
}

std::vector<std::string> temp_files_in(const std::string& folder, std::string_view extension) {
    return entries_in(folder, [&](const std::string& path) { return is_temp_file(path, extension); });
}

void roll_back_abandoned(const std::string& folder, Warnings& warnings) {
    if (temp_files_in(folder, record_extension).empty()) return;
    const FolderLock lock(folder);  // Waits for any writer that is still running.
    for (const std::string& path : temp_files_in(folder, record_extension)) {
        if (!is_abandoned(path)) continue;
        const std::optional<UndoRecord> record = read_record(path);
        try {
            if (record && is_file(record->last_part) && restore(*record, path))
                warnings.add({record->path}, "a command was stopped while it changed this, so that is undone");
        } catch (const InputError& error) {
            throw InputError(
                {record->path},
                "a command was stopped while it changed this, and to undo that, " + error.problem().text,
                "Open the map once as a user who may write in its folder.");
        }
        remove_if_abandoned(path);
    }
}

}  // namespace

std::unique_ptr<TempFile> write_undo_record(const std::string& path, std::optional<ByteView> new_contents,
                                            const TempFile& last) {
    ByteWriter out;
    const auto field = [&](std::optional<ByteView> value) {
        value ? out.i32(value->size()).append(*value) : out.i32(-1);
    };
    field(ByteView(file_name_of(path)));
    // The path is relative, so that it stays valid if the folder moves.
    field(ByteView(fs::path(last.path()).lexically_relative(folder_of(path)).string()));
    field(checksum_field(new_contents));
    field(contents_of(path));
    auto record = std::make_unique<TempFile>(path, out.bytes(), path, record_extension);
    sync_folder(folder_of(path));
    return record;
}

void roll_back(const TempFile& record) {
    if (const std::optional<UndoRecord> read = read_record(record.path())) restore(*read, record.path());
}

void clean_up_folder(const std::string& folder, Warnings& warnings) {
    roll_back_abandoned(folder, warnings);
    const std::vector<std::string> parts = temp_files_in(folder, part_extension);
    // A remaining undo record needs its temporary file, to tell whether the change was committed.
    if (!temp_files_in(folder, record_extension).empty()) return;
    for (const std::string& path : parts) remove_if_abandoned(path);
}

void roll_back_interrupted_write(const std::string& path, Warnings& warnings) {
    roll_back_abandoned(is_folder(path) ? path : folder_of(canonical_path(path)), warnings);
}

}  // namespace talus
