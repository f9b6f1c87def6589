// JPEG, through libjpeg. A warning that means lost pixels is a fault, and one about the wrapping is not.

#ifndef GRIDWALK_WITHOUT_JPEG

#include <array>
#include <csetjmp>
#include <cstdio>
#include <new>

// jpeglib.h needs <cstdio> before it, and jerror.h needs jpeglib.h.
#include <jpeglib.h>
//
#include <jerror.h>

#include "core/messages/message.hpp"
#include "formats/pictures/codecs/decoders.hpp"

namespace gridwalk::detail {
namespace {

/// A block of 64 pixels takes at least a bit. Colour planes may be coarser, but never every plane.
constexpr double best_jpeg_packing = 64 * 8;
/// Each scan of a progressive file is a pass over the picture. Encoders write about ten.
constexpr int most_jpeg_scans = 500;

/// Adobe's files hold each ink inverted, so multiplying by the fourth gives red, green and blue.
void inks_to_light(Image& image) {
  for (std::size_t at = 0; at < image.bytes.size(); at += 4) {
    std::uint8_t* pixel = &image.bytes[at];
    for (int i = 0; i < 3; ++i) pixel[i] = static_cast<std::uint8_t>(pixel[i] * pixel[3] / 255);
    pixel[3] = 255;
  }
}

class JpegReader {
 public:
  explicit JpegReader(const Input& input) : input_(input) {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = stop;
    errors_.emit_message = on_message;
    progress_.progress_monitor = on_progress;
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  Image read() {
    guarded([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_.progress = &progress_;
      jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(input_.bytes.data()), input_.bytes.size());
      jpeg_read_header(&jpeg_, TRUE);
    });
    Image image = sized_image(input_, "JPEG", jpeg_.image_width, jpeg_.image_height, best_jpeg_packing);
    const bool inks = jpeg_.out_color_space == JCS_CMYK;
    if (jpeg_.out_color_space == JCS_GRAYSCALE) {
      image.palette = greys(256);
    } else if (!inks) {
      jpeg_.out_color_space = JCS_EXT_RGBA;
    }
    image.bytes.resize(image.row_bytes() * image.height);
    guarded([&] {
      jpeg_start_decompress(&jpeg_);
      while (jpeg_.output_scanline < jpeg_.output_height) {
        JSAMPROW row = image.bytes.data() + image.row_bytes() * jpeg_.output_scanline;
        jpeg_read_scanlines(&jpeg_, &row, 1);
      }
      jpeg_finish_decompress(&jpeg_);
    });
    if (inks) inks_to_light(image);
    return image;
  }

 private:
  static JpegReader& of(j_common_ptr jpeg) { return *static_cast<JpegReader*>(jpeg->client_data); }

  [[noreturn]] static void stop(j_common_ptr jpeg) { std::longjmp(of(jpeg).guard_, 1); }

  static void on_message(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    const bool harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_NOT_SEQUENTIAL ||
                          code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM;
    if (level < 0 && !harmless) stop(jpeg);
  }

  static void on_progress(j_common_ptr jpeg) {
    if (of(jpeg).jpeg_.input_scan_number > most_jpeg_scans) stop(jpeg);
  }

  /// libjpeg reports a fault by a long jump, so `calls` may own nothing that needs destroying.
  template <class Calls>
  void guarded(Calls calls) {
    if (setjmp(guard_) != 0) fail();
    calls();
  }

  [[noreturn]] void fail() {
    if (jpeg_.input_scan_number > most_jpeg_scans)
      fail_picture(input_, "JPEG", concat("it is past the limit of ", most_jpeg_scans, " scans"));
    if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
    if (errors_.msg_code == JWRN_JPEG_EOF) fail_picture(input_, "JPEG", "it is truncated");
    std::array<char, JMSG_LENGTH_MAX> cause{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), cause.data());
    fail_picture(input_, "JPEG", cause.data());
  }

  const Input& input_;
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf guard_{};
};

}  // namespace

Image read_jpeg(const Input& input) { return JpegReader(input).read(); }

}  // namespace gridwalk::detail

#endif
