//! Loads FFmpeg when a file first needs it. Debian's brings over a hundred libraries with it, which
//! would cost every command 35 ms, and every process their memory.
//!
//! ELF has no delayed loading, so each function that we call is defined here, as a jump to FFmpeg's
//! own. The linker then finds no use for the libraries, and leaves them out. Only x86-64 Linux has
//! such jumps; elsewhere FFmpeg is linked as usual.

use std::{
    arch::naked_asm,
    ffi::c_void,
    sync::atomic::{AtomicPtr, Ordering},
};

use ffmpeg_next::ffi::LIBAVFORMAT_VERSION_MAJOR;
use libloading::Library;

use crate::error::NoFfmpeg;

macro_rules! jumps {
    ($($name:ident)*) => {
        const NAMES: &[&str] = &[$(stringify!($name)),*];

        #[allow(non_camel_case_types)]
        enum Place { $($name),* }

        // SAFETY: a jump leaves the registers and the stack as they are, so it suits any signature.
        // The name is hidden, so FFmpeg's libraries still call each other's own.
        $(
            #[unsafe(naked)]
            #[unsafe(no_mangle)]
            extern "C" fn $name() {
                naked_asm!(
                    concat!(".hidden ", stringify!($name)),
                    "jmp qword ptr [rip + {addresses} + {offset}]",
                    addresses = sym ADDRESSES,
                    offset = const Place::$name as usize * size_of::<usize>(),
                )
            }
        )*
    };
}

// A function that is not listed still works, but links FFmpeg as usual. A test then names it.
jumps! {
    av_channel_layout_compare av_channel_layout_default av_codec_is_decoder av_codec_is_encoder
    av_dict_free av_dict_set av_frame_alloc av_frame_free av_frame_get_buffer av_free av_freep
    av_get_bytes_per_sample av_init_packet av_log_set_level av_mallocz av_packet_rescale_ts
    av_packet_unref av_read_frame av_sample_fmt_is_planar av_strerror av_write_frame av_write_trailer
    avcodec_alloc_context3 avcodec_close avcodec_find_decoder avcodec_find_encoder_by_name
    avcodec_free_context avcodec_get_name avcodec_open2 avcodec_parameters_alloc
    avcodec_parameters_copy avcodec_parameters_free avcodec_parameters_from_context
    avcodec_parameters_to_context avcodec_receive_frame avcodec_receive_packet avcodec_send_frame
    avcodec_send_packet avformat_alloc_context avformat_alloc_output_context2 avformat_close_input
    avformat_find_stream_info avformat_free_context avformat_new_stream avformat_open_input
    avformat_write_header avio_alloc_context avio_close avio_context_free avio_flush
}

static ADDRESSES: [AtomicPtr<c_void>; NAMES.len()] =
    [const { AtomicPtr::new(not_loaded as *mut c_void) }; NAMES.len()];

extern "C" fn not_loaded() {
    unreachable!("FFmpeg was called before `load_ffmpeg`");
}

pub(crate) fn load() -> Result<(), NoFfmpeg> {
    // It brings the others, each of the version whose headers this was built with.
    let name = format!("libavformat.so.{LIBAVFORMAT_VERSION_MAJOR}");
    // SAFETY: its initialisers are those that the system would have run before `main`.
    let library = unsafe { Library::new(&name) }.map_err(|error| {
        let cause = std::error::Error::source(&error).unwrap_or(&error);
        NoFfmpeg(cause.to_string())
    })?;
    // It is never unloaded.
    let library = Box::leak(Box::new(library));
    for (name, address) in NAMES.iter().zip(&ADDRESSES) {
        // SAFETY: only the address is taken. A function that this version lacks is never called.
        if let Ok(function) = unsafe { library.get::<*mut c_void>(*name) } {
            address.store(*function, Ordering::Release);
        }
    }
    Ok(())
}

#[test]
fn a_program_that_reads_and_writes_files_starts_without_ffmpeg() {
    let mut nm = std::process::Command::new("nm");
    nm.args(["--dynamic", "--undefined-only"]).arg(std::env::current_exe().unwrap());
    let imports = String::from_utf8(nm.output().unwrap().stdout).unwrap();
    assert!(imports.contains("dlopen"), "{imports}");
    let unlisted = Vec::from_iter(imports.lines().filter(|line| line.contains("@LIBAV")));
    assert_eq!(unlisted, [""; 0], "add these to `jumps!`");
}
