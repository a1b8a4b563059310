//! Gives the shared library a name of its own, so that a program linked against it finds it on
//! the search path and not at the place where it was built.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let option = match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux") => "-soname,libnaipes.so",
        // Android 15 and later may use pages of 16 KB, and Google Play requires support for them.
        Ok("android") => "-soname,libnaipes.so,-z,max-page-size=16384",
        Ok("macos") => "-install_name,@rpath/libnaipes.dylib",
        _ => return,
    };
    println!("cargo::rustc-link-arg-cdylib=-Wl,{option}");
}
