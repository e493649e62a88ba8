// Zip archives laid out by offset, with no library.
#pragma once

#include <boost/crc.hpp>

#include "Support/BinaryLayout.h"

namespace talus::test {

/// File names and contents.
using Files = std::vector<std::pair<std::string, std::string>>;

/// Builds an archive whose files are stored without compression.
inline Bytes zip_of(const Files& files) {
    const auto little = [](BinaryLayout& out, int at, std::int64_t value) {
        out.u8(at, {value, value >> 8, value >> 16, value >> 24});
    };
    BinaryLayout body;
    BinaryLayout directory;
    for (const auto& [name, text] : files) {
        boost::crc_32_type crc;
        crc.process_bytes(text.data(), text.size());
        BinaryLayout common(26);
        little(common.u8(0, {10}), 10, crc.checksum());
        little(common, 14, count_of(text));
        little(common, 18, count_of(text));
        little(common, 22, count_of(name));
        BinaryLayout entry = BinaryLayout(46).text(0, "PK\1\2").put(6, common.bytes).text(46, name);
        little(entry, 42, body.size());
        directory.add(entry);
        body.add(BinaryLayout().text(0, "PK\3\4").add(common).text(30, name + text));
    }
    BinaryLayout end = BinaryLayout(22).text(0, "PK\5\6");
    little(end, 8, count_of(files) * 0x10001);  // The entry counts for this disk and in total.
    little(end, 12, directory.size());
    little(end, 16, body.size());
    return body.add(directory).add(end).bytes;
}

}  // namespace talus::test
