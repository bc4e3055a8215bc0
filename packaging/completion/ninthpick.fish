# Completion for ninthpick.
function __ninthpick_offers
    set -l typed (commandline -opc)
    set -l current (commandline -ct)
    $typed[1] help --complete :$typed[2..] ":$current" 2>/dev/null
end
function __ninthpick_has_offers
    count (__ninthpick_offers) >/dev/null
end
complete -c ninthpick -n __ninthpick_has_offers -f -a '(__ninthpick_offers)'
