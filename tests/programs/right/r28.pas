PROGRAM Zu(Input,Output);
{$R+,Q+}
VAR f:ARRAY[-1..20,-1..20] OF QWord; n,m,x,y,i,j:LongInt;
BEGIN
  {assign(input,'zu.in');reset(input);}
  Read(n,m,x,y); F[-1,0]:=1; (* 边界 *)
  FOR i:=0 TO n DO FOR j:=0 TO m DO
    CASE Sqr(I-X)+Sqr(J-Y) OF 0,5:; ELSE f[i,j]:=f[i-1,j]+f[i][j-1] END;
  WriteLn(f[n,m])
END.
